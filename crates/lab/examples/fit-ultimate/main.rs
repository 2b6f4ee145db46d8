//! Fits the weights of Ultimate's evaluation to games of the engine against itself. It prints them,
//! and plays them against the weights in use.

mod games;
mod regression;

use clap::Parser;
use noughts_engine::training::ultimate::{Evaluation, FITTED, Weights};
use noughts_lab::{on_all_cores, summary};
use rayon::prelude::*;

/// The fit starts from round numbers, so the weights in use affect it only through the games.
const START: Weights = Weights {
    open_line: [0.5, 1.0],
    winning_places: [3.0, 5.0, 7.0],
    drawn_board: 100.0,
    lines: [500.0; 2],
    root_of_lines: [0.0; 2],
    share_of_lines: 100.0,
    drawn_game: 0.05,
    boards: [0.0; 3],
    threat: [0.0; 2],
    deciding_threat: [0.0; 2],
    turn: 0.0,
    free_move: 0.0,
    capture: 0.0,
    few_safe_moves: [0.0; 3],
};

#[derive(Parser)]
struct Arguments {
    /// How many games to learn from
    games: usize,
    /// How many other openings to compare the weights on, with both colours
    openings: usize,
}

fn main() {
    let Arguments { games, openings } = Arguments::parse();
    let samples: Vec<_> = on_all_cores(games).flat_map_iter(games::samples).collect();
    println!(
        "{} positions; the weights in use have a loss of {:.4}",
        samples.len(),
        regression::loss(&FITTED, &samples)
    );
    let fitted = regression::fit(START, &samples);
    println!(
        "the new ones have a loss of {:.4}: {fitted:#.3?}",
        regression::loss(&fitted, &samples)
    );

    let evaluation = &*Box::leak(Box::new(Evaluation::new(fitted)));
    let results: Vec<_> = on_all_cores(openings)
        .flat_map_iter(|opening| games::against_current(evaluation, games + opening))
        .collect();
    println!("against the weights in use: {}", summary(&results));
}
