//! Where Buddy sets the dial for someone's next game.

use crate::{Level, Ruleset, Strength, Value};

/// Buddy goes by no more than this many of a person's latest games.
pub const GAMES_REMEMBERED: usize = 20;

/// `games` are oldest first: Buddy's strength in each, and the result for the person.
pub fn next_strength(ruleset: Ruleset, games: &[(Strength, Value)]) -> Strength {
    match games.last() {
        None => Strength::of(Level::Buddy, ruleset),
        Some((last, Value::Win)) => (last.get() + 10).into(),
        Some((last, Value::Loss)) => last.get().saturating_sub(10).into(),
        Some((last, Value::Draw)) => *last,
    }
}
