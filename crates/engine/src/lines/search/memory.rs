//! What the search remembers about positions that it has seen.

use crate::{
    Budget,
    lines::{
        cells::Cell,
        table::{Entry, Table},
    },
    score::{self, Score},
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Finding {
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
    pub best: Option<Cell>,
}

impl Finding {
    /// Whether this answers a search to `depth` in the window. A proof holds at any depth.
    pub fn settles(&self, alpha: Score, beta: Score, depth: i32) -> bool {
        let deep = self.depth >= depth;
        (self.bound != Bound::AtMost && self.score >= beta && (deep || score::is_win(self.score)))
            || (self.bound != Bound::AtLeast
                && self.score <= alpha
                && (deep || score::is_loss(self.score)))
    }
}

/// A `Finding` in eight bytes.
#[derive(Clone, Copy, Default)]
struct Stored {
    score: i16,
    /// The cell plus one, or zero.
    best: u16,
    depth: i16,
    bound: Bound,
    search: u8,
}

impl Entry for Stored {
    fn outranks(&self, holder: &Self) -> bool {
        self.search != holder.search || self.depth >= holder.depth
    }
}

pub struct Memory {
    table: Table<Stored>,
    search: u8,
}

impl Memory {
    pub fn new(bytes: usize) -> Self {
        Self { table: Table::new(bytes), search: 0 }
    }

    pub(super) fn begin_search(&mut self) {
        self.search = self.search.wrapping_add(1);
    }

    #[inline]
    pub(super) fn recall(&self, hash: u64, ply: usize) -> Option<Finding> {
        self.table.get(hash).map(|stored| Finding {
            score: score::seen_from(stored.score.into(), -(ply as i32)),
            bound: stored.bound,
            depth: stored.depth.into(),
            best: usize::from(stored.best).checked_sub(1),
        })
    }

    #[inline]
    pub(super) fn store(&mut self, hash: u64, ply: usize, finding: Finding, budget: &Budget) {
        let stored = Stored {
            score: score::seen_from(finding.score, ply as i32) as i16,
            best: finding.best.map_or(0, |cell| cell as u16 + 1),
            depth: finding.depth as i16,
            bound: finding.bound,
            search: self.search,
        };
        self.table.put(hash, stored, budget);
    }
}
