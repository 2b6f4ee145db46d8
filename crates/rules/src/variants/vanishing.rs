//! Each player has three marks: a fourth removes their oldest.

use super::{Boards, Rules, Size};
use crate::{Outcome, Player, Point, Position};

/// Three for each player.
const MARKS: usize = 6;
const DRAWN_AFTER: usize = 60;

pub struct Vanishing;

impl Rules for Vanishing {
    fn key(&self) -> &'static str {
        "vanishing"
    }

    fn boards(&self) -> Boards {
        Boards::Only(Size { width: 3, height: 3, length: 3 })
    }

    fn memory(&self) -> usize {
        MARKS
    }

    fn leaving(&self, position: &Position, turns_ahead: usize) -> Option<Point> {
        position.recent(MARKS - 1 - turns_ahead)
    }

    fn outcome(&self, position: &Position, last: Point, mover: Player) -> Option<Outcome> {
        if position.would_win(last, mover) {
            return Some(Outcome::Won(mover));
        }
        (position.moves_played() == DRAWN_AFTER).then_some(Outcome::Draw)
    }
}
