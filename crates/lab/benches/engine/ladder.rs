//! Each level against the one below it.

use crate::contest::{Contestant::Computer, affordable_games, series};
use noughts_lab::summary;
use noughts_rules::{Game, Level, Ruleset, Strength};

pub fn run(ruleset: Ruleset) {
    let game = Game::new(ruleset);
    for pair in Level::FIXED.windows(2) {
        let [lower, upper] = [pair[0], pair[1]].map(|level| Strength::of(level, ruleset));
        let games = affordable_games(ruleset, upper);
        let results = series(ruleset, Computer(upper), Computer(lower), games);
        println!("{game}: {:?} against {:?}: {}", pair[1], pair[0], summary(&results));
    }
}
