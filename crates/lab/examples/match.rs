//! Plays a match against another Gomocup brain, with both colours in each opening.

use anyhow::{Context, Result, ensure};
use clap::Parser;
use noughts_lab::{
    openings,
    referee::{self, NAMES},
    summary,
};
use noughts_rules::Game;
use std::path::{Path, PathBuf};

#[derive(Parser)]
struct Arguments {
    /// Take the openings, with their board and rule, from this file of game text
    #[arg(long, value_name = "FILE")]
    openings_from: Option<PathBuf>,
    /// The opponent's time for a move, if it is not the same as ours
    #[arg(long, value_name = "MS")]
    their_ms: Option<usize>,
    /// Play this command, with spaces between its words, in place of `noughts brain`
    #[arg(long, value_name = "COMMAND", value_delimiter = ' ')]
    ours: Option<Vec<String>>,
    /// The rule of the openings that are made
    #[arg(value_parser = ["free", "exact", "renju"])]
    rule: String,
    /// How many openings to play
    openings: usize,
    /// The time for a move
    ms: usize,
    /// The opponent's program, and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    opponent: Vec<String>,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let count = arguments.openings;
    let openings = match &arguments.openings_from {
        Some(file) => read_openings(file, count).with_context(|| file.display().to_string())?,
        None => openings::for_matches(openings::match_board(&arguments.rule)?, count, 0),
    };
    let turn_ms = [arguments.ms, arguments.their_ms.unwrap_or(arguments.ms)];
    let ours = arguments.ours.map_or_else(referee::our_command, Ok)?;
    let games = referee::play_pairs(&openings, turn_ms, [&ours, &arguments.opponent])?;
    println!("noughts: {}", summary(&games.iter().map(|game| game.value).collect::<Vec<_>>()));
    for (side, name) in NAMES.into_iter().enumerate() {
        println!(
            "{name} at {} ms: {} illegal, {} late, slowest {:.0} ms",
            turn_ms[side],
            games.iter().filter(|game| game.illegal[side]).count(),
            games.iter().map(|game| game.late_moves[side]).sum::<usize>(),
            games.iter().map(|game| game.slowest_ms[side]).fold(0.0, f64::max),
        );
    }
    ensure!(
        games.iter().all(|game| game.illegal == [false; 2]),
        "a forfeit makes the score meaningless"
    );
    ensure!(games.iter().all(|game| game.late_moves[0] == 0), "noughts moved late");
    Ok(())
}

fn read_openings(file: &Path, count: usize) -> Result<Vec<Game>> {
    std::fs::read_to_string(file)?.lines().take(count).map(|line| Ok(line.parse()?)).collect()
}
