//! Where Buddy sets the dial for someone's next game.
//!
//! It is a staircase: up when the person wins, down when they lose, and level after a draw. A
//! staircase that stays in one region has gone up as often as down, so the person scores half.

use crate::{Level, Ruleset, Strength, Value};

/// Buddy goes by no more than this many of a person's latest games.
pub const GAMES_REMEMBERED: usize = 20;

/// Steps start long, to find a newcomer soon, and shorten by one each time the results turn.
const FIRST_STEP: usize = 10;
const SHORTEST_STEP: usize = 5;
/// No game is further than this from the one before.
const LONGEST_STEP: usize = 25;

/// `games` are oldest first: Buddy's strength in each, and the result for the person.
pub fn next_strength(ruleset: Ruleset, games: &[(Strength, Value)]) -> Strength {
    let games = &games[games.len().saturating_sub(GAMES_REMEMBERED)..];
    match games.last() {
        None => Strength::of(Level::Buddy, ruleset),
        Some((last, Value::Win)) => (last.get() + step(games)).into(),
        Some((last, Value::Loss)) => last.get().saturating_sub(step(games)).into(),
        Some((last, Value::Draw)) => *last,
    }
}

/// A run of wins or of losses means that Buddy is far off, so each one more adds half a step.
fn step(games: &[(Strength, Value)]) -> u8 {
    let results = games.iter().map(|&(_, result)| result);
    let decided: Vec<Value> = results.filter(|&result| result != Value::Draw).collect();
    let turns = decided.windows(2).filter(|pair| pair[0] != pair[1]).count();
    let run = decided.iter().rev().take_while(|&result| Some(result) == decided.last()).count();
    let step = FIRST_STEP.saturating_sub(turns).max(SHORTEST_STEP);
    (step * (run + 1) / 2).min(LONGEST_STEP) as u8
}
