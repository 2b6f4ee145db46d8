//! The order in which moves are tried: by what they build plus what they spoil.

use super::{
    board::Board,
    cells::{Cell, CellSet},
};

/// Points of promise for odds of e to 1.
pub const PROMISE_UNIT: i32 = 64;

pub fn promise(board: &Board, cell: Cell) -> i32 {
    i32::from(board.worth(cell, board.to_play()).attack)
        + i32::from(board.worth(cell, board.to_play().other()).defence)
}

/// Moves waiting to be tried. Most nodes stop after a few, so they are picked rather than sorted.
#[derive(Default)]
pub struct Queue(Vec<i32>);

const CELL_BITS: u32 = 9;

impl Iterator for Queue {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        self.pop().map(|(cell, _)| cell)
    }
}

impl Queue {
    pub fn new(cells: CellSet, score: impl FnMut(Cell) -> i32) -> Self {
        let mut queue = Self::default();
        queue.fill(cells, score);
        queue
    }

    /// The best that is left, and its score.
    pub fn pop(&mut self) -> Option<(Cell, i32)> {
        let best = self.0.iter().copied().max()?;
        let index = self.0.iter().position(|&scored| scored == best)?;
        self.0.swap_remove(index);
        Some(((best & ((1 << CELL_BITS) - 1)) as Cell, best >> CELL_BITS))
    }

    pub fn fill(&mut self, cells: CellSet, mut score: impl FnMut(Cell) -> i32) {
        self.0.clear();
        self.0.extend(cells.iter().map(|cell| score(cell) << CELL_BITS | cell as i32));
    }
}
