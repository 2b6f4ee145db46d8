//! Each level against the one below it, with colours alternating.

use crate::other_games;
use noughts_engine::{Budget, Engine};
use noughts_lab::{clock, on_all_cores, summary};
use noughts_rules::{Game, Level, Player, Strength, Value, Variant};
use rayon::prelude::*;

/// Best has a tenth of its time in the page, to keep the run short.
const BEST_MS: f64 = 100.0;

/// Where the line search does not play, Best has nodes instead, so that the results repeat.
const BEST_NODES: u64 = 600_000;

pub fn run() {
    for (board, games) in [("board=3x3", 200), ("board=15x15", 200)] {
        for pair in Level::FIXED.windows(2) {
            println!(
                "{board}: {:?} against {:?}: {}",
                pair[1],
                pair[0],
                series(board, pair[1], pair[0], games)
            );
        }
    }
    for level in Level::FIXED {
        println!(
            "board=3x3: {level:?} against Best: {}",
            series("board=3x3", level, Level::Best, 200)
        );
    }
    variants();
}

pub fn variants() {
    for game in other_games() {
        for pair in Level::FIXED.windows(2) {
            let games = if pair[1] == Level::Best { 30 } else { 100 };
            let results = series(&game.to_string(), pair[1], pair[0], games);
            println!("{game}: {:?} against {:?}: {results}", pair[1], pair[0]);
        }
    }
}

fn series(board: &str, level: Level, opponent: Level, games: usize) -> String {
    let results = on_all_cores(games).map(|number| play(board, level, opponent, number));
    summary(&results.collect::<Vec<_>>())
}

fn play(board: &str, level: Level, opponent: Level, number: usize) -> Value {
    let mut game: Game = board.parse().expect("a valid board");
    let (side, mut engine) = (Player::after(number), Engine::new(40 << 20));
    loop {
        if let Some(outcome) = game.position().outcome() {
            return outcome.value_for(side);
        }
        let mover = if game.position().to_play() == side { level } else { opponent };
        let mut budget = match game.ruleset().variant() {
            Variant::Free | Variant::Exact | Variant::Renju => Budget::time(BEST_MS, &clock),
            _ => Budget::work(BEST_NODES),
        };
        let analysis = engine.analyse(
            game.position(),
            Strength::of(mover, game.ruleset()),
            number as u64,
            &mut budget,
        );
        game.play(analysis.expect("a move").choice).expect("a legal move");
    }
}
