//! The one interface of every search, and which search plays which game.

use crate::{
    Analysis, Budget,
    general::{self, General},
    gravity::Gravity,
    lines::{LineEngine, Renju},
    short_wins::ShortWins,
    skill::Skill,
    ultimate::Ultimate,
};
use fastrand::Rng;
use noughts_rules::{Point, Position, Ruleset, Value, Variant};

/// A search for the unfinished positions of one game.
///
/// A new one needs only `best` and `solve`. The other methods have answers that are right for any
/// game, which a search replaces where it knows better.
pub trait Searcher {
    /// Chooses among the moves not `excluded`, if any are left. The value is that of those moves,
    /// so a loss means that all of them lose.
    fn best(
        &mut self,
        position: &Position,
        excluded: &[Point],
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<Analysis>;

    /// Finds the exact value, and the exact plies to the end of a win or loss. A draw has 0 plies.
    fn solve(&mut self, position: &Position, budget: &mut Budget) -> Option<(Value, u16)>;

    /// Finds the value alone, if this search has a quicker way to it than `solve`.
    fn value(&mut self, _position: &Position, _budget: &mut Budget) -> Option<Value> {
        None
    }

    /// Makes it answer by search alone from now on, if it has an opening book.
    fn close_book(&mut self) {}

    /// Chooses Best's move in a game. Unlike the coach's advice, it may vary its opening.
    fn play_best(
        &mut self,
        position: &Position,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<Analysis> {
        self.best(position, &[], rng, budget)
    }

    /// Chooses the move of a strength below Best. It counts its nodes in `budget`, but is not
    /// limited by it.
    fn play_weakly(
        &self,
        position: &Position,
        skill: &Skill,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<Analysis> {
        general::weak_play::choose(position, skill, rng, budget)
    }

    /// Returns the move to play without any search, if the position leaves no real choice.
    fn only_move(&self, position: &Position) -> Option<Point> {
        general::only_move(position)
    }

    /// Starts the exact search behind puzzles.
    fn short_wins(&self, position: &Position) -> Option<Box<dyn ShortWins>> {
        Some(Box::new(general::GeneralWins::new(position)))
    }

    /// Whether `best` can tell the second-best move from the rest.
    fn has_runner_up(&self, _position: &Position) -> bool {
        true
    }

    /// Hashes the position, so that one seed gives unrelated choices in different positions.
    fn fingerprint(&self, position: &Position) -> u64 {
        general::fingerprint(position)
    }

    /// Whether its tables are still valid under a ruleset other than the one that it was made for.
    fn also_plays(&self, _ruleset: Ruleset) -> bool {
        false
    }
}

/// Makes the strongest search for a game. It has one or two tables, of up to `table_bytes` each.
pub fn strongest(ruleset: Ruleset, table_bytes: usize) -> Box<dyn Searcher> {
    specialist(ruleset, table_bytes).unwrap_or_else(|| Box::new(General::new(ruleset, table_bytes)))
}

/// Makes the search that was written for this game, if there is one.
fn specialist(ruleset: Ruleset, table_bytes: usize) -> Option<Box<dyn Searcher>> {
    Some(match ruleset.variant() {
        _ if ruleset.line_rule().is_some() => Box::new(LineEngine::new(table_bytes)),
        Variant::Renju => Box::new(Renju::new(ruleset, table_bytes)),
        Variant::Gravity if Gravity::accepts(ruleset) => Box::new(Gravity::new(table_bytes)),
        Variant::Ultimate => Box::new(Ultimate::new(table_bytes)),
        _ => return None,
    })
}
