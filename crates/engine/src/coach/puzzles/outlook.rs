//! A short look with Best's search, which sees further than the exact one but may prove nothing.

use super::effort::Effort;
use crate::{Analysis, Budget, searcher};
use fastrand::Rng;
use noughts_rules::{Point, Position, Value};

/// The tables are fresh each time, or earlier questions would change the answer.
const TABLE_BYTES: usize = 2 << 20;
/// An estimate beyond this, which is odds of about seven to one, leaves little doubt.
const CLEAR_LEAD: i32 = 400;

/// What a move leads to, for the side that plays it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outlook {
    Won,
    LooksWon,
    Drawn,
    /// It is too close to call.
    Open,
    LooksLost,
    /// The game is lost within this many more plies, if that is known.
    Lost(Option<u16>),
}

impl Outlook {
    pub fn of(position: &Position, point: Point, effort: Effort, budget: &mut Budget) -> Self {
        let next = position.after(point).expect("a legal move");
        let Some(reply) = best_move(&next, effort, budget) else {
            return match position.ends_in(point) {
                Some(Value::Win) => Self::Won,
                Some(Value::Loss) => Self::Lost(Some(0)),
                _ => Self::Drawn,
            };
        };
        match reply.value {
            Some(Value::Win) => Self::Lost(reply.plies),
            Some(Value::Loss) => Self::Won,
            Some(Value::Draw) => Self::Drawn,
            None if reply.estimate > CLEAR_LEAD => Self::LooksLost,
            None if reply.estimate < -CLEAR_LEAD => Self::LooksWon,
            None => Self::Open,
        }
    }

    pub fn is_hopeful(self) -> bool {
        !matches!(self, Self::LooksLost | Self::Lost(_))
    }
}

/// Returns `None` once the game is over. The work is counted in `budget`, but not limited by it.
pub fn best_move(position: &Position, effort: Effort, budget: &mut Budget) -> Option<Analysis> {
    position.legal_moves().next()?;
    let ruleset = position.ruleset();
    let work = &mut Budget::work(effort.nodes_of_best(ruleset));
    let mut searcher = searcher::strongest(ruleset, TABLE_BYTES);
    // A puzzle is about what a person could see, and not about a loss that only the book knows of.
    searcher.close_book();
    let found = searcher.best(position, &[], &mut Rng::with_seed(0), work);
    budget.add(work.nodes() * effort.nodes(ruleset) / effort.nodes_of_best(ruleset));
    found
}
