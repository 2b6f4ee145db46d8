//! The scores of the alpha-beta searches that both guess and prove: the line search and Ultimate's.
//!
//! A score is for the side to move. The middle of the range holds estimates, and each end counts
//! the plies from the root to a proved win or loss.

use crate::Analysis;
use noughts_rules::{Point, Value};

pub type Score = i32;

/// This lies beyond every score.
pub const INFINITE: Score = 31_000;
/// A win in `n` plies scores `WIN - n`.
pub const WIN: Score = 30_000;
/// Every win scores more than this, and every estimate far less.
pub const PROVED: Score = 28_999;
const HIGHEST_ESTIMATE: Score = 10_000;

pub fn win_at(ply: usize) -> Score {
    WIN - ply as Score
}

pub fn is_win(score: Score) -> bool {
    score > PROVED
}

pub fn is_loss(score: Score) -> bool {
    is_win(-score)
}

pub fn is_proof(score: Score) -> bool {
    is_win(score.abs())
}

/// Counts the marks that end a proved game.
pub fn plies(score: Score) -> u16 {
    (WIN - score.abs()) as u16
}

/// Keeps an estimate from being mistaken for a proof.
pub fn ordinary(score: Score) -> Score {
    score.clamp(-HIGHEST_ESTIMATE, HIGHEST_ESTIMATE)
}

/// Counts a proof's end from `plies` further down the tree, as a table entry must.
pub fn seen_from(score: Score, plies: i32) -> Score {
    if is_proof(score) { score + score.signum() * plies } else { score }
}

/// Reads the value and its distance out of the score of the root's best move.
pub fn analysis(choice: Point, score: Score) -> Analysis {
    let value = is_proof(score).then_some(if score > 0 { Value::Win } else { Value::Loss });
    Analysis { choice, value, plies: value.map(|_| plies(score)), estimate: ordinary(score) }
}
