//! A position as the side to move sees it, and its exact scores.

use super::grid::{Cells, Grid};
use crate::bits::mix;
use noughts_rules::Position;

/// A score is for the side to move. A draw is 0. A win is 1, plus 1 for every two cells that it
/// leaves free.
pub type Score = i8;

/// The score of a win that leaves this many cells free.
pub fn win_leaving(free: u8) -> Score {
    (free / 2 + 1) as Score
}

#[derive(Clone, Copy, Default)]
pub struct Side {
    pub marks: Cells,
    /// The cells of the lines that this side could still complete.
    pub open: Cells,
    /// The free cells that would complete a line, whether or not they can be played yet.
    pub threats: Cells,
}

#[derive(Clone, Copy, Default)]
pub struct Board {
    pub mover: Side,
    pub other: Side,
    pub free: Cells,
    /// The lowest free cell of each column.
    pub playable: Cells,
    pub free_count: u8,
}

impl Board {
    pub fn new(grid: &Grid, position: &Position) -> Self {
        let holding = |mark| -> Cells {
            let points = position.ruleset().points();
            points.filter(|&point| position.mark(point) == mark).map(|point| grid.cell(point)).sum()
        };
        let free = holding(None);
        let side = |player| {
            let marks = holding(Some(player));
            let threats = grid.completions(marks) & free;
            Side { marks, open: grid.on_lines(marks | free), threats }
        };
        Self {
            mover: side(position.to_play()),
            other: side(position.to_play().other()),
            free,
            playable: free & !(free << 1),
            free_count: free.count_ones() as u8,
        }
    }

    #[inline(always)]
    pub fn after(&self, grid: &Grid, cell: Cells) -> Self {
        let (marks, free) = (self.mover.marks | cell, self.free ^ cell);
        Self {
            mover: Side {
                marks: self.other.marks,
                open: grid.on_lines(self.other.marks | free),
                threats: self.other.threats & free,
            },
            other: Side { marks, open: self.mover.open, threats: grid.completions(marks) & free },
            free,
            playable: free & !(free << 1),
            free_count: self.free_count - 1,
        }
    }

    pub fn winning_moves(&self) -> Cells {
        self.mover.threats & self.playable
    }

    /// The moves that stop a win in one.
    pub fn blocks(&self) -> Cells {
        self.other.threats & self.playable
    }

    /// The moves after which the other side cannot win at once.
    #[inline]
    pub fn safe_moves(&self) -> Cells {
        let moves = match self.blocks() {
            0 => self.playable,
            block if block & (block - 1) == 0 => block,
            _ => 0,
        };
        moves & !(self.other.threats >> 1)
    }

    /// The rows that fall to the mover if the board fills up two cells of a column at a time.
    pub fn movers_rows(&self, grid: &Grid) -> Cells {
        if self.free_count.is_multiple_of(2) { grid.all ^ grid.even_rows } else { grid.even_rows }
    }

    /// Marks on no open line are left out, so positions that differ only in those share a key.
    #[inline]
    pub fn key(&self, grid: &Grid) -> u64 {
        let [mover, other] = [self.mover, self.other].map(|side| side.marks & side.open);
        // The sum carries to one bit above each column's marks, which gives its height.
        let heights = (grid.all ^ self.free) + grid.bottom;
        mix(mix(heights | mover) ^ other)
    }

    /// The score if the game is won by the move this many plies on, or 0 if it is full by then.
    #[inline]
    pub fn win_in(&self, plies: u8) -> Score {
        self.free_count.checked_sub(plies).map_or(0, win_leaving)
    }

    /// The plies to the end of a win or a loss with this score, and 0 for a draw.
    pub fn plies(&self, score: Score) -> u16 {
        let soonest = match score {
            0 => return 0,
            1.. => 1,
            _ => 2,
        };
        u16::from(soonest) + 2 * u16::from(self.win_in(soonest).abs_diff(score.abs()))
    }
}
