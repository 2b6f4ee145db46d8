//! Plays the engine against itself, and adds the games to those that `train` and `fit` learn from.

use anyhow::Result;
use clap::Parser;
use fastrand::Rng;
use noughts_engine::{Budget, Engine};
use noughts_lab::{
    chance, openings,
    records::{self, Label, Record},
};
use noughts_rules::{Game, Level, Strength};
use rayon::prelude::*;

/// Each pair is a board as game text, and its share of the games.
const BOARDS: [(&str, usize); 9] = [
    ("board=15x15", 27),
    ("board=15x15&rule=renju", 13),
    ("board=15x15&rule=exact", 4),
    ("board=20x20", 1),
    ("board=19x19&rule=exact", 1),
    ("board=12x12", 1),
    ("board=11x11&rule=renju", 1),
    ("board=10x10&rule=exact", 1),
    ("board=9x9", 1),
];
/// In equal time, many short searches teach the network more than a few long ones.
const NODES_PER_MOVE: u64 = 1_200;
/// Longer games are filling the board for a draw.
const MOST_MOVES: usize = 100;
/// A search meets many lopsided positions, so Medium makes this share of the moves.
const CARELESS_PERCENT: u32 = 8;

#[derive(Parser)]
struct Arguments {
    /// How many games to add
    games: usize,
}

fn main() -> Result<()> {
    let Arguments { games } = Arguments::parse();
    let (file, first_seed) = records::open()?;
    // The bridge takes the seeds in order, so a run that is stopped leaves no long gap in them.
    let seeds = (first_seed..first_seed + games).par_bridge();
    seeds.try_for_each(|seed| play(seed as u64).append_to(&file))
}

fn play(seed: u64) -> Record {
    let (mut rng, mut engine) = (Rng::with_seed(seed), Engine::new(1 << 19));
    let boards: Vec<_> = BOARDS.iter().flat_map(|&(board, share)| vec![board; share]).collect();
    let ruleset = boards[seed as usize % boards.len()].parse::<Game>().expect("a board").ruleset();
    let mut game = openings::for_self_play(ruleset, &mut engine, seed, &mut rng);
    let mut think = |game: &Game, level: Level| {
        let strength = Strength::of(level, ruleset);
        engine.analyse(game.position(), strength, seed, &mut Budget::work(NODES_PER_MOVE))
    };
    let mut labels = Vec::new();
    while game.moves().len() < MOST_MOVES
        && let Some(best) = think(&game, Level::Best)
    {
        labels.push(Label { choice: best.choice, chance: chance(best) });
        let careless = (rng.u32(..100) < CARELESS_PERCENT).then(|| think(&game, Level::Medium));
        game.play(careless.flatten().unwrap_or(best).choice).expect("a legal move");
    }
    Record { game: game.to_string(), labels }
}
