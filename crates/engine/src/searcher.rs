//! The searches for games that are not of plain lines, and which of them plays what.

use super::{
    Analysis, Budget, general::General, gravity::Gravity, lines::Renju, ultimate::Ultimate,
};
use fastrand::Rng;
use noughts_rules::{Point, Position, Ruleset, Value, Variant};

/// A search for the unfinished positions of one ruleset.
pub trait Searcher {
    /// Its choice among the moves not `excluded`, if any are left. The value is that of those moves.
    fn best(
        &mut self,
        position: &Position,
        excluded: &[Point],
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<Analysis>;

    /// The exact value, and the exact plies to the end of a win or loss; 0 for a draw.
    fn solve(&mut self, position: &Position, budget: &mut Budget) -> Option<(Value, u16)>;
}

pub fn strongest(ruleset: Ruleset, bytes: usize) -> Box<dyn Searcher> {
    specialist(ruleset, bytes).unwrap_or_else(|| Box::new(General::new(ruleset, bytes)))
}

/// The search written for this one game, if there is one.
pub fn specialist(ruleset: Ruleset, bytes: usize) -> Option<Box<dyn Searcher>> {
    match ruleset.variant() {
        Variant::Gravity if Gravity::accepts(ruleset) => Some(Box::new(Gravity::new(bytes))),
        Variant::Ultimate => Some(Box::new(Ultimate::new(bytes))),
        Variant::Renju => Some(Box::new(Renju::new(ruleset, bytes))),
        _ => None,
    }
}
