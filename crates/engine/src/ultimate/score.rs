//! The search's scores, and what its table keeps of them.

use super::board::Move;
use crate::table::Entry;

/// A win in `n` plies scores `WIN - n`.
pub const WIN: i32 = 30_000;
/// Every win scores more than this, and every guess far less.
pub const PROVED: i32 = WIN - 100;

#[derive(Clone, Copy, Default)]
pub struct Known {
    /// Bounds on the score, with wins counted from this position.
    pub least: i16,
    pub most: i16,
    pub depth: u8,
    /// The count of free cells when the search began, which tells fresh entries from stale ones.
    pub stage: u8,
    pub best: Move,
}

impl Entry for Known {
    fn outranks(&self, holder: &Self) -> bool {
        self.stage != holder.stage || self.depth >= holder.depth
    }
}

/// The score with its win or loss brought `plies` nearer.
pub fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() > PROVED && score.abs() < WIN { score + score.signum() * plies } else { score }
}

/// The score with `bonus` added, unless it is a proof.
pub fn favoured(score: i32, bonus: i32) -> i32 {
    if score.abs() > PROVED { score } else { score + bonus }
}
