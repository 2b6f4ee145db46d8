//! Facts that a teacher would point out about a move.
//!
//! A fact is given only if it sets the move apart: in this very position it must hold for under
//! half of the plausible moves. Each game lists its facts, the most telling first.

mod gravity;
mod in_a_row;
mod open_lines;
mod open_threes;
mod shapes;
mod ultimate;

use noughts_protocol::Reason;
use noughts_rules::{Point, Position, Variant};
use open_lines::Board;

/// Returns the cells that show a fact about a move, and none if the fact does not hold.
type Check = fn(&Board, Point) -> Vec<Point>;

/// With more plausible moves than this a fact must be rarer, since people would differ on which
/// moves to count.
const MANY_MOVES: usize = 20;

/// The most telling fact about playing `cell`, and the cells that show it.
pub fn find(position: &Position, cell: Point) -> Option<(Reason, Vec<Point>)> {
    if position.loses_at_once(cell) {
        return None;
    }
    let (board, facts, plausible) = match position.ruleset().variant() {
        Variant::Free | Variant::Exact | Variant::Renju => {
            (Board::of_lines(position), in_a_row::FACTS, in_a_row::plausible_moves(position))
        }
        Variant::Gravity => (Board::of_lines(position), gravity::FACTS, safe_moves(position)),
        Variant::Ultimate => (ultimate::board(position), ultimate::FACTS, safe_moves(position)),
        _ => return None,
    };
    facts.iter().find_map(|&(reason, check)| {
        let cells = check(&board, cell);
        let sharing = || plausible.iter().filter(|&&point| !check(&board, point).is_empty());
        (!cells.is_empty() && is_rare(sharing().count(), plausible.len()))
            .then_some((reason, cells))
    })
}

/// Whether `sharing` moves are few among `plausible`: under half, and with a margin among many.
pub fn is_rare(sharing: usize, plausible: usize) -> bool {
    let percent = if plausible > MANY_MOVES { 40 } else { 50 };
    100 * sharing < percent * plausible
}

fn safe_moves(position: &Position) -> Vec<Point> {
    position.legal_moves().filter(|&point| !position.loses_at_once(point)).collect()
}

/// The same marks with the other side to play. It shows what a side threatens.
fn passed(position: &Position) -> Position {
    let ruleset = position.ruleset();
    let marks: Vec<_> =
        ruleset.points().filter_map(|point| Some((point, position.mark(point)?))).collect();
    Position::arranged(ruleset, &marks, position.to_play().other())
}
