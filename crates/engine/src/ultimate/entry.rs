//! What the search's transposition table keeps of a position.

use super::board::Move;
use crate::{
    bounds::Bounds,
    score::{Score, WIN, seen_from},
    table::Entry,
};

#[derive(Clone, Copy, Default)]
pub struct SearchEntry {
    /// Wins are counted from this position, and `WIN` itself stands for no bound.
    pub bounds: Bounds<i16>,
    pub depth: u8,
    /// The count of free cells when the search began, which tells fresh entries from stale ones.
    pub stage: u8,
    pub best: Move,
}

impl Entry for SearchEntry {
    fn outranks(&self, holder: &Self) -> bool {
        self.stage != holder.stage || self.depth >= holder.depth
    }
}

/// Like [`seen_from`], but it leaves a missing bound as it is.
pub fn bound_seen_from(bound: Score, plies: i32) -> Score {
    if bound.abs() < WIN { seen_from(bound, plies) } else { bound }
}
