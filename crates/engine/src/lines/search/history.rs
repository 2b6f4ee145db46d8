//! The history, killer and counter-move heuristics: moves that have made a cut-off are tried sooner
//! elsewhere.

use super::MAX_PLY;
use crate::lines::cells::{CELLS, Cell};
use noughts_rules::{ByPlayer, Player};

/// A cell's history score stays within this of zero.
pub const MAX_HISTORY: i32 = 1024;

/// Adds `step` to a score, but less of it the nearer the score is to `limit`, which it never passes.
pub fn nudged(score: i32, step: i32, limit: i32) -> i32 {
    score + step - score * step.abs() / limit
}

pub struct History {
    scores: ByPlayer<[i32; CELLS]>,
    /// The latest move to make a cut-off at each ply.
    pub killers: [Option<Cell>; MAX_PLY + 1],
    /// Each player's latest move to make a cut-off, in reply to a move in each cell.
    pub counter_moves: ByPlayer<[Option<u16>; CELLS]>,
}

impl History {
    pub fn new() -> Self {
        Self {
            scores: ByPlayer::from_fn(|_| [0; CELLS]),
            killers: [None; MAX_PLY + 1],
            counter_moves: ByPlayer::from_fn(|_| [None; CELLS]),
        }
    }

    #[inline]
    pub fn score(&self, player: Player, cell: Cell) -> i32 {
        self.scores[player][cell % CELLS]
    }

    /// `cell` ended a node of this depth, where the moves of `failed` had not.
    pub fn reward(
        &mut self,
        player: Player,
        cell: Cell,
        failed: impl Iterator<Item = Cell>,
        depth: i32,
    ) {
        let weight = (depth * depth / 2).min(MAX_HISTORY / 4);
        let mut nudge = |cell: Cell, by: i32| {
            let score = &mut self.scores[player][cell % CELLS];
            *score = nudged(*score, by, MAX_HISTORY);
        };
        nudge(cell, weight);
        failed.for_each(|cell| nudge(cell, -weight));
    }
}
