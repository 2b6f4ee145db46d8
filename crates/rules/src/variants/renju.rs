//! Five in a row, with moves that are forbidden to X.

use super::{Boards, Rules, Size};
use crate::{Content, Foul, Outcome, Player, Point, Position};

pub struct Renju;

impl Rules for Renju {
    fn key(&self) -> &'static str {
        "renju"
    }

    fn boards(&self) -> Boards {
        Boards::OwnLength(Size { width: 15, height: 15, length: 5 })
    }

    fn foul(&self, position: &Position, point: Point) -> Option<Foul> {
        if position.to_play() == Player::O {
            return None;
        }
        let content = |place| match position.ruleset().step(Point::new(0, 0), place, 1) {
            Some(at) if position.mark(at).is_none() => Content::Free,
            Some(at) if position.mark(at) == Some(Player::X) => Content::Own,
            _ => Content::Blocked,
        };
        Foul::at((point.column().into(), point.row().into()), &content)
    }

    fn outcome(&self, position: &Position, last: Point, mover: Player) -> Option<Outcome> {
        if position.would_win(last, mover) {
            return Some(Outcome::Won(mover));
        }
        position.legal_moves().next().is_none().then_some(Outcome::Draw)
    }

    fn may_win(&self, position: &Position, point: Point) -> bool {
        position.would_win(point, position.to_play())
    }

    fn can_be_set_up(&self) -> bool {
        true
    }

    fn is_dead(&self, position: &Position) -> bool {
        position.has_no_line_left()
    }
}
