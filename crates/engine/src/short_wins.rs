//! The exact search behind puzzles, for every game.
//!
//! A win in so many moves comes by the winner's last move, or by the reply to it.

use super::{
    budget::{Budget, Spent},
    general,
    lines::{self, LinePosition},
};
use noughts_rules::{Point, Position, Variant};

/// On a larger board, a line game has too many moves for the general search to be worth its time.
const MOST_CELLS_FOR_LINES: usize = 36;

pub enum ShortWins {
    Lines(Box<lines::ShortWins>),
    General(Box<general::ShortWins>),
}

impl ShortWins {
    /// `None` once the game is over, and on a large board where a mark can harm its owner.
    pub fn new(position: &Position) -> Option<Self> {
        position.legal_moves().next()?;
        let general = || Self::General(Box::new(general::ShortWins::new(position)));
        if position.ruleset().variant() == Variant::Renju {
            return (position.free_cells() <= MOST_CELLS_FOR_LINES).then(general);
        }
        let Some(position) = LinePosition::new(position) else { return Some(general()) };
        let lines = lines::ShortWins::new(position).map(|wins| Self::Lines(Box::new(wins)));
        lines.or_else(|| (position.ruleset().area() <= MOST_CELLS_FOR_LINES).then(general))
    }

    /// The first move and the length of the quickest win within `limit` moves, for the side to move.
    pub fn quickest(
        &mut self,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Option<(Point, usize)>, Spent> {
        match self {
            Self::Lines(wins) => wins.quickest(limit, budget),
            Self::General(wins) => wins.quickest(limit, budget),
        }
    }

    /// Whether this first move wins within `moves` moves. In a line game it must not win on the spot.
    pub fn wins_with(
        &mut self,
        point: Point,
        moves: usize,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        match self {
            Self::Lines(wins) => wins.wins_with(point, moves, budget),
            Self::General(wins) => wins.wins_with(point, moves, budget),
        }
    }

    /// The reply that lasts longest against `limit` more attacking moves, and whether it outlasts them.
    pub fn toughest(
        &mut self,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Option<(Point, bool)>, Spent> {
        match self {
            Self::Lines(wins) => wins.toughest(limit, budget),
            Self::General(wins) => wins.toughest(limit, budget),
        }
    }
}
