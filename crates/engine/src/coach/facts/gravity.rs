//! The facts of Gravity, where a line that lacks one mark may have to wait for its column to fill.

use super::{
    Check,
    open_lines::{Board, OpenLine, cells_of},
    passed,
    shapes::{self, is_middle},
};
use noughts_protocol::Reason;
use noughts_rules::{Line, Point, Position};

pub const FACTS: &[(Reason, Check)] = &[
    (Reason::StopsFork, stops_fork),
    (Reason::SetsTrap, sets_trap),
    (Reason::MakesThreat, makes_threat),
    (Reason::StopsThreat, shapes::stops_threat),
    (Reason::TakesCentre, takes_middle_column),
    (Reason::BuildsTwoLines, shapes::builds_two_lines),
    (Reason::MostLines, shapes::is_on_most_lines),
    (Reason::BlocksMostLines, shapes::blocks_most_lines),
];

/// The lines that the mover could complete next, because the move builds them or fills the cell
/// below their gap.
fn makes_threat(board: &Board, cell: Point) -> Vec<Point> {
    let Some(next) = board.position.after(cell) else { return Vec::new() };
    let made = board.own.left_short_by(cell, 1).filter(|line| next.allows(last_gap(line, cell)));
    let uncovered = board.own.left_short_by(Point::new(cell.column(), cell.row() + 1), 0);
    cells_of(made.chain(uncovered))
}

/// The lines that the move leaves one mark short, in a new winning cell that is still in the air.
fn sets_trap(board: &Board, cell: Point) -> Vec<Point> {
    let Some(next) = board.position.after(cell) else { return Vec::new() };
    let is_trap =
        |gap| !next.allows(gap) && !board.position.would_win(gap, board.position.to_play());
    cells_of(board.own.left_short_by(cell, 1).filter(|line| is_trap(last_gap(line, cell))))
}

/// The other gap of a line that has two.
fn last_gap(line: &OpenLine, cell: Point) -> Point {
    if line.gaps[0] == cell { line.gaps[1] } else { line.gaps[0] }
}

/// The lines of a fork that the opponent has ready, if the move leaves them no fork at all.
fn stops_fork(board: &Board, cell: Point) -> Vec<Point> {
    let stops_all = || board.position.after(cell).is_some_and(|next| fork(board, &next).is_none());
    fork(board, board.passed()).filter(|_| stops_all()).unwrap_or_default()
}

/// The lines of two wins that the opponent, who is to play in `position`, can get with one move.
fn fork(board: &Board, position: &Position) -> Option<Vec<Point>> {
    position.legal_moves().find_map(|point| {
        // A move that adds no threat can only uncover one win, in the cell above it.
        board.opposing.left_short_by(point, 1).next()?;
        let again = passed(&position.after(point)?);
        let wins: Vec<Point> = again.winning_moves().collect();
        let lines = wins.iter().flat_map(|&win| again.wins_through(win, again.to_play()));
        (wins.len() >= 2).then(|| lines.flat_map(Line::points).collect())
    })
}

fn takes_middle_column(board: &Board, cell: Point) -> Vec<Point> {
    let ruleset = board.position.ruleset();
    let is_central = is_middle(cell.column(), ruleset.width());
    ruleset.points().filter(|point| is_central && point.column() == cell.column()).collect()
}
