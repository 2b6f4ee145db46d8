//! The facts of tic-tac-toe, gomoku and Renju.

use super::{
    Check,
    open_lines::{Board, cells_of},
    open_threes,
    shapes::{self, is_middle},
};
use noughts_protocol::Reason;
use noughts_rules::{Line, Point, Position};

pub const FACTS: &[(Reason, Check)] = &[
    (Reason::MakesFourThree, |board, cell| {
        open_threes::made_with_four(board.position, &board.own, cell)
    }),
    (Reason::StopsOpenThree, open_threes::stopped),
    (Reason::MakesThreat, |board, cell| cells_of(board.own.left_short_by(cell, 1))),
    (Reason::StopsFourThree, |board, cell| {
        open_threes::made_with_four(board.passed(), &board.opposing, cell)
    }),
    (Reason::MakesOpenThree, |board, cell| open_threes::made(board.position, &board.own, cell)),
    (Reason::StopsThreat, stops_threat),
    (Reason::TakesCentre, takes_centre),
    (Reason::BuildsTwoLines, shapes::builds_two_lines),
    (Reason::BlocksMostLines, shapes::blocks_most_lines),
    (Reason::MostLines, shapes::is_on_most_lines),
];

/// A move further than this from every mark is not one that a person would weigh.
const REACH: u8 = 2;

/// The moves near a mark, or all moves on an empty board. None of them loses at once unless the
/// opponent is about to win, and then the move is explained as a block before any fact is sought.
pub fn plausible_moves(position: &Position) -> Vec<Point> {
    let marks: Vec<Point> =
        position.ruleset().points().filter(|&point| position.mark(point).is_some()).collect();
    let is_near = |point: &Point| {
        marks.iter().any(|mark| {
            mark.column().abs_diff(point.column()) <= REACH
                && mark.row().abs_diff(point.row()) <= REACH
        })
    };
    position.legal_moves().filter(|point| marks.is_empty() || is_near(point)).collect()
}

/// The opponent could make a threat or an open three here, and is allowed to.
fn stops_threat(board: &Board, cell: Point) -> Vec<Point> {
    if !board.passed().allows(cell) {
        return Vec::new();
    }
    let threes = open_threes::made(board.passed(), &board.opposing, cell);
    [shapes::stops_threat(board, cell), threes].concat()
}

fn takes_centre(board: &Board, cell: Point) -> Vec<Point> {
    let ruleset = board.position.ruleset();
    if !is_middle(cell.column(), ruleset.width()) || !is_middle(cell.row(), ruleset.height()) {
        return Vec::new();
    }
    ruleset.lines().filter(|line| line.contains(cell)).flat_map(Line::points).collect()
}
