//! The line search's transposition table.

use crate::{
    Budget,
    lines::cells::Cell,
    score::{self, Score},
    table::{Entry, Table},
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy)]
pub struct SearchEntry {
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
    pub best: Option<Cell>,
}

impl SearchEntry {
    /// Whether this answers a search to `depth` in the window. A proof holds at any depth.
    pub fn settles(&self, alpha: Score, beta: Score, depth: i32) -> bool {
        let deep = self.depth >= depth;
        (self.bound != Bound::Upper && self.score >= beta && (deep || score::is_win(self.score)))
            || (self.bound != Bound::Lower
                && self.score <= alpha
                && (deep || score::is_loss(self.score)))
    }
}

/// Holds a `SearchEntry` in eight bytes.
#[derive(Clone, Copy, Default)]
struct Packed {
    score: i16,
    /// The best cell plus one, or zero if there is none.
    best: u16,
    depth: i16,
    bound: Bound,
    search: u8,
}

impl Entry for Packed {
    fn outranks(&self, holder: &Self) -> bool {
        self.search != holder.search || self.depth >= holder.depth
    }
}

pub struct SearchTable {
    table: Table<Packed>,
    search: u8,
}

impl SearchTable {
    pub fn new(bytes: usize) -> Self {
        Self { table: Table::new(bytes), search: 0 }
    }

    pub(super) fn begin_search(&mut self) {
        self.search = self.search.wrapping_add(1);
    }

    #[inline]
    pub(super) fn probe(&self, hash: u64, ply: usize) -> Option<SearchEntry> {
        self.table.get(hash).map(|packed| SearchEntry {
            score: score::seen_from(packed.score.into(), -(ply as i32)),
            bound: packed.bound,
            depth: packed.depth.into(),
            best: usize::from(packed.best).checked_sub(1),
        })
    }

    #[inline]
    pub(super) fn store(&mut self, hash: u64, ply: usize, entry: SearchEntry, budget: &Budget) {
        let packed = Packed {
            score: score::seen_from(entry.score, ply as i32) as i16,
            best: entry.best.map_or(0, |cell| cell as u16 + 1),
            depth: entry.depth as i16,
            bound: entry.bound,
            search: self.search,
        };
        self.table.put(hash, packed, budget);
    }
}
