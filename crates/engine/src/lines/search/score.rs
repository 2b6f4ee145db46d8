//! Scores, for the side to move. The top of the range counts the plies to a proved win.

use crate::Analysis;
use noughts_rules::{Point, Value};

pub type Score = i32;

pub const INFINITE: Score = 31_000;
const WIN_NOW: Score = 30_000;
const SLOWEST_WIN: Score = 29_000;
const HIGHEST_GUESS: Score = 10_000;

pub fn win_at(ply: usize) -> Score {
    WIN_NOW - ply as Score
}

pub fn is_win(score: Score) -> bool {
    score >= SLOWEST_WIN
}

pub fn is_loss(score: Score) -> bool {
    is_win(-score)
}

pub fn is_proof(score: Score) -> bool {
    is_win(score.abs())
}

/// How many more marks end a proved game.
pub fn plies(score: Score) -> u16 {
    (WIN_NOW - score.abs()) as u16
}

/// Keeps a guess from being mistaken for a proof.
pub fn ordinary(score: Score) -> Score {
    score.clamp(-HIGHEST_GUESS, HIGHEST_GUESS)
}

/// The same score, with a proof's end counted from `plies` further down the tree.
pub fn seen_from(score: Score, plies: i32) -> Score {
    if is_proof(score) { score + score.signum() * plies } else { score }
}

pub fn analysis(choice: Point, score: Score) -> Analysis {
    let value = is_proof(score).then_some(if score > 0 { Value::Win } else { Value::Loss });
    Analysis { choice, value, plies: value.map(|_| plies(score)), estimate: ordinary(score) }
}
