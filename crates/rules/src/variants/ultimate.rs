//! Nine small boards. A move's place in its board names the board for the reply.
//!
//! Boards, and the cells within one, are both numbered by *place*:
//!
//! ```text
//! 6 7 8
//! 3 4 5
//! 0 1 2
//! ```

use super::{Boards, Rules, Size};
use crate::{Line, MoveError, Outcome, Player, Point, Position, Variant};

type Place = u8;

const PLACES: std::ops::Range<Place> = 0..9;
const MIDDLE: Place = 4;
const TRIPLES: [[Place; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [6, 4, 2]];

pub struct Ultimate;

impl Rules for Ultimate {
    fn key(&self) -> &'static str {
        "ultimate"
    }

    fn boards(&self) -> Boards {
        Boards::Only(Size { width: 9, height: 9, length: 3 })
    }

    fn check(&self, position: &Position, point: Point) -> Result<(), MoveError> {
        match sent_to(position) {
            Some(board) if board == board_of(point) => Ok(()),
            Some(_) => Err(MoveError::WrongBoard(point)),
            None if result(position, board_of(point)).is_some() => {
                Err(MoveError::ClosedBoard(point))
            }
            None => Ok(()),
        }
    }

    fn memory(&self) -> usize {
        1
    }

    /// The lines that won each of the three boards.
    fn ending_lines(&self, position: &Position, _last: Point, mover: Player) -> Vec<Line> {
        let lines_in = |board: Place| {
            owned(move |place| position.mark(cell(board, place)) == Some(mover))
                .map(move |triple| Line::through(triple.map(|place| cell(board, place))))
        };
        let big_lines: Vec<_> = rows_of_boards(position, mover).collect();
        let boards = PLACES.filter(|board| big_lines.as_flattened().contains(board));
        boards.flat_map(lines_in).collect()
    }

    fn outcome(&self, position: &Position, last: Point, mover: Player) -> Option<Outcome> {
        // Only a move that closes its board can end the game.
        result(position, board_of(last))?;
        if rows_of_boards(position, mover).next().is_some() {
            return Some(Outcome::Won(mover));
        }
        PLACES.into_iter().all(|board| result(position, board).is_some()).then_some(Outcome::Draw)
    }

    fn is_dead(&self, position: &Position) -> bool {
        Player::BOTH.into_iter().all(|player| {
            let can_take = |board: Place| match result(position, board) {
                Some(outcome) => outcome == Outcome::Won(player),
                None => {
                    has_triple(|place| position.mark(cell(board, place)) != Some(player.other()))
                }
            };
            !has_triple(can_take)
        })
    }
}

/// One of Ultimate's nine boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SmallBoard {
    pub centre: Point,
    /// Set once it is closed.
    pub outcome: Option<Outcome>,
    /// Whether the next move may go in it.
    pub is_lit: bool,
}

impl SmallBoard {
    pub fn contains(self, point: Point) -> bool {
        point.column().abs_diff(self.centre.column()) <= 1
            && point.row().abs_diff(self.centre.row()) <= 1
    }
}

impl Position {
    /// The boards within the board. Only Ultimate has any.
    pub fn small_boards(&self) -> Vec<SmallBoard> {
        let small_board = |board: Place| {
            let outcome = result(self, board);
            let is_open = outcome.is_none() && self.outcome().is_none();
            let is_lit = is_open && sent_to(self).is_none_or(|sent| sent == board);
            SmallBoard { centre: cell(board, MIDDLE), outcome, is_lit }
        };
        PLACES.filter(|_| self.ruleset().variant() == Variant::Ultimate).map(small_board).collect()
    }

    /// In Ultimate, each row of three boards that `player` has won, through their centres.
    pub(crate) fn lines_of_boards(&self, player: Player) -> Vec<Line> {
        let line = |triple: [Place; 3]| Line::through(triple.map(|board| cell(board, MIDDLE)));
        rows_of_boards(self, player).map(line).collect()
    }
}

fn cell(board: Place, place: Place) -> Point {
    Point::new(board % 3 * 3 + place % 3, board / 3 * 3 + place / 3)
}

fn board_of(point: Point) -> Place {
    point.row() / 3 * 3 + point.column() / 3
}

/// The board that the next move must go in; `None` when it may go in any that is open.
fn sent_to(position: &Position) -> Option<Place> {
    let last = position.recent(0)?;
    Some(last.row() % 3 * 3 + last.column() % 3).filter(|&board| result(position, board).is_none())
}

/// How a board was closed; `None` while it is open.
fn result(position: &Position, board: Place) -> Option<Outcome> {
    let marks: [Option<Player>; 9] =
        std::array::from_fn(|place| position.mark(cell(board, place as Place)));
    let has_line = |&player: &Player| has_triple(|place| marks[usize::from(place)] == Some(player));
    let winner = Player::BOTH.into_iter().find(has_line);
    winner.map(Outcome::Won).or(marks.iter().all(Option::is_some).then_some(Outcome::Draw))
}

fn rows_of_boards(position: &Position, player: Player) -> impl Iterator<Item = [Place; 3]> {
    owned(move |board| result(position, board) == Some(Outcome::Won(player)))
}

/// The triples of which every place passes the test.
fn owned(is_own: impl Fn(Place) -> bool) -> impl Iterator<Item = [Place; 3]> {
    TRIPLES.into_iter().filter(move |triple| triple.iter().all(|&place| is_own(place)))
}

fn has_triple(is_own: impl Fn(Place) -> bool) -> bool {
    owned(is_own).next().is_some()
}
