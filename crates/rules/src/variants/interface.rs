//! What a game must answer. Each default is the answer of plain tic-tac-toe.

use crate::{Foul, Line, MoveError, Outcome, Player, Point, Position, Rule};

/// Players take turns, and each move puts one mark in a free cell.
pub trait Rules: Sync {
    fn key(&self) -> &'static str;

    fn boards(&self) -> Boards {
        Boards::Any
    }

    /// Refuses a cell of the board for a reason of this game's own. Otherwise it must be free.
    fn check(&self, _position: &Position, _point: Point) -> Result<(), MoveError> {
        Ok(())
    }

    /// Why the side to play may not mark this free cell, in a game that has forbidden points.
    fn foul(&self, _position: &Position, _point: Point) -> Option<Foul> {
        None
    }

    /// How many of the latest moves bear on the next, up to six. [`Position::recent`] has them.
    fn memory(&self) -> usize {
        0
    }

    /// The cell that the next move of the side to play will empty, or with `turns_ahead` 1, the
    /// other side's. It may depend on [`Position::recent`] alone, so that Undo can refill it.
    fn leaving(&self, _position: &Position, _turns_ahead: usize) -> Option<Point> {
        None
    }

    /// The lines that end the game, given that `mover` has just marked `last`.
    fn ending_lines(&self, position: &Position, last: Point, mover: Player) -> Vec<Line> {
        position.wins_through(last, mover).collect()
    }

    /// How the game stands, given that `mover` has just marked `last`.
    fn outcome(&self, position: &Position, last: Point, mover: Player) -> Option<Outcome> {
        if position.would_win(last, mover) {
            return Some(Outcome::Won(mover));
        }
        position.is_full().then_some(Outcome::Draw)
    }

    /// A quick test that every winning move passes. It spares playing the others to find out.
    fn may_win(&self, _position: &Position, _point: Point) -> bool {
        true
    }

    /// Set only where any free cell may be played, marks stay, and the first line wins. The line
    /// solver is sound for no other game.
    fn line_rule(&self) -> Option<Rule> {
        None
    }

    /// Whether marks may be placed before the first move. The order of moves must not matter.
    fn can_be_set_up(&self) -> bool {
        false
    }

    /// Whether it is plain that an unfinished game must end in a draw.
    fn is_dead(&self, _position: &Position) -> bool {
        false
    }

    /// The mirrorings and turns that change nothing in these rules, numbered as
    /// [`crate::Ruleset::image`] has them.
    fn symmetries(&self) -> &'static [u8] {
        &[0, 1, 2, 3, 4, 5, 6, 7]
    }
}

/// A board's sides and its length of line, not yet checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
    pub length: usize,
}

/// The boards that a game is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boards {
    Any,
    /// Any, and this one by default.
    Usually(Size),
    /// Any sides, these by default, but only this length.
    OwnLength(Size),
    Only(Size),
}

impl Boards {
    pub fn own(self) -> Option<Size> {
        match self {
            Self::Any => None,
            Self::Usually(size) | Self::OwnLength(size) | Self::Only(size) => Some(size),
        }
    }
}
