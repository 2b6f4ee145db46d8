//! Each step of 10 on the dial against the one below it, and random taps against 0.

use crate::contest::{
    Contestant::{Computer, RandomTaps},
    affordable_games, series,
};
use noughts_lab::summary;
use noughts_rules::{Game, Ruleset, Strength, Value};

/// Games against random taps are so quick that every board can have many.
const RANDOM_GAMES: usize = 4_000;

pub fn run(ruleset: Ruleset) {
    let game = Game::new(ruleset);
    let taps = series(ruleset, RandomTaps, Computer(0.into()), RANDOM_GAMES);
    let count = |value| taps.iter().filter(|&&result| result == value).count() as f64;
    let share = 100.0 * count(Value::Win) / (count(Value::Win) + count(Value::Loss));
    println!("{game}: random taps against 0: {}, {share:.1}% of those decided", summary(&taps));

    for step in (10..=Strength::BEST.get()).step_by(10) {
        let (upper, lower) = (Computer(step.into()), Computer((step - 10).into()));
        let results = series(ruleset, upper, lower, affordable_games(ruleset, step.into()));
        println!("{game}: {upper} against {lower}: {}", summary(&results));
    }
}
