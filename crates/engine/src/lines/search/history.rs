//! Which moves have ended a node early so far in this search.

use super::MAX_PLY;
use crate::lines::cells::{CELLS, Cell};
use noughts_rules::{ByPlayer, Player};

/// A cell's record stays within this of zero.
pub const FULL_RECORD: i32 = 1024;

pub struct History {
    records: ByPlayer<[i32; CELLS]>,
    /// The latest such move at each ply.
    pub killers: [Option<Cell>; MAX_PLY + 1],
}

impl History {
    pub fn new() -> Self {
        Self { records: ByPlayer::from_fn(|_| [0; CELLS]), killers: [None; MAX_PLY + 1] }
    }

    #[inline]
    pub fn record(&self, player: Player, cell: Cell) -> i32 {
        self.records[player][cell % CELLS]
    }

    /// `cell` ended a node of this depth, where the moves of `failed` had not.
    pub fn reward(
        &mut self,
        player: Player,
        cell: Cell,
        failed: impl Iterator<Item = Cell>,
        depth: i32,
    ) {
        let weight = (depth * depth / 2).min(FULL_RECORD / 4);
        let mut nudge = |cell: Cell, by: i32| {
            let record = &mut self.records[player][cell % CELLS];
            *record += by - *record * weight / FULL_RECORD;
        };
        nudge(cell, weight);
        failed.for_each(|cell| nudge(cell, -weight));
    }
}
