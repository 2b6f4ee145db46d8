//! Facts that only count the lines through a move, and so mean the same in several games.

use super::open_lines::{Board, OpenLine, cells_of};
use noughts_rules::Point;

/// The lines that the opponent would leave one mark short by playing in this cell.
pub fn stops_threat(board: &Board, cell: Point) -> Vec<Point> {
    cells_of(board.opposing.left_short_by(cell, 1))
}

/// The fullest line in each direction in which the move joins a mark, if there are two or more.
pub fn builds_two_lines(board: &Board, cell: Point) -> Vec<Point> {
    let mut lines: Vec<_> = board.own.through(cell).filter(|line| line.is_started()).collect();
    lines.sort_by_key(|line| (line.direction(), line.gaps.len()));
    lines.dedup_by_key(|line| line.direction());
    if lines.len() >= 2 { cells_of(lines) } else { Vec::new() }
}

pub fn is_on_most_lines(board: &Board, cell: Point) -> Vec<Point> {
    if_most(board, cell, |point| board.own.through(point))
}

/// Only the lines that the opponent has started count as theirs.
pub fn blocks_most_lines(board: &Board, cell: Point) -> Vec<Point> {
    if_most(board, cell, |point| board.opposing.through(point).filter(|line| line.is_started()))
}

/// The cells of this move's lines, if it has two or more and no legal move has more.
fn if_most<'a, Lines: Iterator<Item = &'a OpenLine>>(
    board: &Board,
    cell: Point,
    lines: impl Fn(Point) -> Lines,
) -> Vec<Point> {
    let count = lines(cell).count();
    let is_most =
        count >= 2 && board.legal_moves.iter().all(|&other| lines(other).count() <= count);
    if is_most { cells_of(lines(cell)) } else { Vec::new() }
}

/// Whether a column or row is the middle one of `side`, or one of the middle two.
pub fn is_middle(at: u8, side: usize) -> bool {
    (2 * usize::from(at) + 1).abs_diff(side) <= 1
}
