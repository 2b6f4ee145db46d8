//! Which moves to try first.

use super::{
    grid::{Cells, Grid, MOST_COLUMNS},
    position::Board,
};

/// A move gains this for each line through its cell.
const LINE: i32 = 4;
const THREAT: i32 = 30;
/// It gains more for a threat on a row that falls to its owner as the board fills up.
const OWN_ROW: i32 = 20;
/// Playing just under one's own threat lets it be blocked.
const WASTED_THREAT: i32 = -60;
/// Each safe reply counts against a move: the fewer there are, the smaller the proof.
const REPLY: i32 = -12;
/// A forced block is a single reply, but it also spends the threat.
const FORCED_BLOCK: i32 = -40;

pub struct Ordering {
    /// For each cell, the lines through it on an empty board.
    lines: [i32; Cells::BITS as usize],
}

impl Ordering {
    pub fn new(grid: &Grid) -> Self {
        Self {
            lines: std::array::from_fn(|index| grid.marks_on_lines(1 << index, grid.all) as i32),
        }
    }

    /// How promising it is to play `cell`, which turns `board` into `next`.
    #[inline]
    pub fn rank(&self, grid: &Grid, board: &Board, cell: Cells, next: &Board) -> i32 {
        let threats = next.other.threats & !(board.other.threats << 1);
        let count = |cells: Cells| cells.count_ones() as i32;
        LINE * self.lines[cell.trailing_zeros() as usize]
            + THREAT * count(threats)
            + OWN_ROW * count(threats & board.movers_rows(grid))
            + WASTED_THREAT * i32::from(board.mover.threats & cell << 1 != 0)
            + REPLY * count(next.safe_moves())
            + FORCED_BLOCK * i32::from(next.blocks() != 0)
    }
}

/// Moves, given out from the highest rank down.
#[derive(Default)]
pub struct Queue {
    moves: [(i32, u8); MOST_COLUMNS],
    count: usize,
}

impl Queue {
    #[inline]
    pub fn push(&mut self, cell: Cells, rank: i32) {
        self.moves[self.count] = (rank, cell.trailing_zeros() as u8);
        self.count += 1;
    }
}

impl Iterator for Queue {
    type Item = Cells;

    /// Sorts no further than it is asked, since the first move often settles a node.
    #[inline]
    fn next(&mut self) -> Option<Cells> {
        let best = (0..self.count).max_by_key(|&place| self.moves[place].0)?;
        self.count -= 1;
        self.moves.swap(best, self.count);
        Some(1 << self.moves[self.count].1)
    }
}
