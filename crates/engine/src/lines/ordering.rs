//! The order in which moves are tried: by what they build plus what they spoil.

use super::{
    board::Board,
    cells::{Cell, CellSet},
};

/// This many policy points stand for odds of e to 1.
pub const POLICY_UNIT: i32 = 64;

/// Says how likely a move is to be the best, from the patterns' weights.
pub fn policy(board: &Board, cell: Cell) -> i32 {
    i32::from(board.worth(cell, board.to_play()).attack)
        + i32::from(board.worth(cell, board.to_play().other()).defence)
}

/// Moves waiting to be tried. Most nodes stop after a few, so they are picked rather than sorted.
#[derive(Default)]
pub struct Queue(Vec<i32>);

/// A queued move is one number: its score, above this many bits for its cell.
const CELL_BITS: u32 = 9;

fn with_score(cell: Cell, score: i32) -> i32 {
    score << CELL_BITS | cell as i32
}

fn cell_in(scored: i32) -> Cell {
    (scored & ((1 << CELL_BITS) - 1)) as Cell
}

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

    /// Takes the best move that is left, with its score.
    pub fn pop(&mut self) -> Option<(Cell, i32)> {
        let best = self.0.iter().copied().max()?;
        let index = self.0.iter().position(|&scored| scored == best)?;
        self.0.swap_remove(index);
        Some((cell_in(best), best >> CELL_BITS))
    }

    pub fn fill(&mut self, cells: CellSet, mut score: impl FnMut(Cell) -> i32) {
        self.0.clear();
        self.0.extend(cells.iter().map(|cell| with_score(cell, score(cell))));
    }

    /// Keeps only the moves within `margin` of the best, gives them a new score, and returns them.
    pub fn shortlist(&mut self, margin: i32, score: impl Fn(Cell) -> i32) -> CellSet {
        let least = self.0.iter().copied().max().unwrap_or(0) - (margin << CELL_BITS);
        // `retain` would branch on each move, and the processor cannot foresee which are kept.
        let mut kept = 0;
        for index in 0..self.0.len() {
            let scored = self.0[index];
            self.0[kept] = scored;
            kept += usize::from(scored >= least);
        }
        self.0.truncate(kept);
        let rescore = |scored: &mut i32| {
            let cell = cell_in(*scored);
            *scored = with_score(cell, score(cell));
            cell
        };
        self.0.iter_mut().map(rescore).collect()
    }
}
