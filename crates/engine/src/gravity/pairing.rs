//! What the side that has just moved can be sure of by pairing off the free cells.
//!
//! It answers each move with the cell just above, and so claims every second cell of a column.
//! Where that leaves a column's lowest cell over, it pairs that cell with another such. If the
//! mover has no line in the cells left to it, it cannot win. These are the rules that Allis calls
//! claimeven and baseinverse, with his odd threats.

use super::{
    grid::{Cells, Grid, each},
    position::{Board, Score, win_leaving},
};

/// Whether pairing proves that the mover's score is below `target`.
#[inline]
pub fn holds_below(grid: &Grid, board: &Board, target: Score) -> bool {
    if board.mover.open == 0 && target > 0 {
        return true;
    }
    let raised = board.free ^ board.playable;
    let even = raised & grid.even_rows;
    if board.free_count.is_multiple_of(2) {
        return claims_hold(grid, board, even, target);
    }
    // An odd number of cells cannot be paired, unless a threat cuts an odd number off its column.
    each(board.other.threats & raised & !even).any(|threat| {
        let column = grid.column(threat);
        claims_hold(grid, board, even ^ (raised & column), target)
    })
}

/// Proves the same where the other side takes each `claimed` cell once the mover has filled the one
/// below.
#[inline]
fn claims_hold(grid: &Grid, board: &Board, claimed: Cells, target: Score) -> bool {
    let wins = board.other.threats & claimed;
    let unreached = grid.above(wins);
    // A threat among the claims wins before the cells above it are filled.
    let is_soon_enough = wins != 0 && -win_leaving(unreached.count_ones() as u8) < target;
    if target < 0 && !is_soon_enough {
        return false;
    }
    let left_over = board.playable & !(claimed >> 1);
    let movers = board.mover.marks | (board.free & !claimed & !unreached & !left_over);
    if grid.has_line(movers) {
        return false;
    }
    let holds = |taken: Cells| {
        let others = board.other.marks | claimed | (left_over ^ taken);
        !grid.has_line(movers | taken) && (target > 0 || is_soon_enough || grid.has_line(others))
    };
    // The mover gets one cell of a pair. With more pairs than one, suppose that it gets them all.
    if left_over.count_ones() == 2 { each(left_over).all(holds) } else { holds(left_over) }
}
