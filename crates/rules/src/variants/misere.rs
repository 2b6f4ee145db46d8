//! Whoever completes a line loses.

use super::Rules;
use crate::{Outcome, Player, Point, Position};

pub struct Misere;

impl Rules for Misere {
    fn key(&self) -> &'static str {
        "misere"
    }

    fn outcome(&self, position: &Position, last: Point, mover: Player) -> Option<Outcome> {
        if position.would_win(last, mover) {
            return Some(Outcome::Won(mover.other()));
        }
        position.is_full().then_some(Outcome::Draw)
    }

    fn is_dead(&self, position: &Position) -> bool {
        position.has_no_line_left()
    }
}
