//! Correction history: where the estimate after some move has proved too high or too low in one
//! part of the tree, it probably is in the others too.

use super::{
    MAX_PLY, PLY,
    history::nudged,
    table::{Bound, SearchEntry},
};
use crate::{
    bits::mix,
    lines::{board::Board, cells::Cell},
    score::Score,
};

/// A correction stays within this of zero.
pub const MAX_CORRECTION: i32 = 1024;
const SLOTS: usize = 8192;

pub struct Corrections {
    slots: Box<[i16; SLOTS]>,
    /// The slot of the move that led to each ply.
    path: [usize; MAX_PLY + 2],
}

impl Corrections {
    pub fn new() -> Self {
        Self { slots: Box::new([0; SLOTS]), path: [0; MAX_PLY + 2] }
    }

    /// Notes a move that is about to be made at `ply`. Two moves count as the same if they make and
    /// spoil the same patterns in the same cell.
    #[inline]
    pub fn note_move(&mut self, board: &Board, cell: Cell, ply: usize) {
        let mover = board.to_play();
        let [made, spoiled] = [mover, mover.other()].map(|side| u64::from(board.shape(cell, side)));
        let key = (made << 16 | spoiled) << 32 | (cell as u64) << 1 | mover as u64;
        self.path[ply + 1] = mix(key) as usize % SLOTS;
    }

    #[inline]
    pub fn at(&self, ply: usize) -> i32 {
        self.slots[self.path[ply] % SLOTS].into()
    }

    /// Learns from a node's result, unless that is a bound which agrees with its estimate.
    pub fn learn(&mut self, ply: usize, estimate: Score, found: &SearchEntry) {
        const LARGEST_ERROR: Score = 200;
        const LARGEST_STEP: i32 = MAX_CORRECTION / 4;
        let error = (found.score - estimate).clamp(-LARGEST_ERROR, LARGEST_ERROR);
        if found.bound == Bound::Exact || (found.bound == Bound::Lower) == (error > 0) {
            // A deeper search says more, up to eight plies.
            let weighted = error * found.depth.clamp(0, 8 * PLY) / (4 * PLY);
            let step = weighted.clamp(-LARGEST_STEP, LARGEST_STEP);
            let slot = &mut self.slots[self.path[ply] % SLOTS];
            *slot = nudged((*slot).into(), step, MAX_CORRECTION) as i16;
        }
    }
}
