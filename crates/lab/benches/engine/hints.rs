//! How often a hint names a fact about its move, in games between two Medium players.

use crate::contest::best_nodes;
use fastrand::Rng;
use noughts_engine::{Budget, Engine, coach};
use noughts_lab::on_all_cores;
use noughts_protocol::{Answer, Hint, Question, Reason};
use noughts_rules::{Game, Level, Strength};
use noughts_testkit::facts;
use rayon::prelude::*;
use std::{cell::Cell, collections::BTreeMap, ops::RangeInclusive};

const GAMES: [&str; 3] = ["rule=gravity", "rule=ultimate", "board=15x15"];
/// The moves that hints are asked for, counted from 1.
const MOVES: RangeInclusive<usize> = 8..=24;
/// A search reads the clock about once in this many nodes.
const NODES_PER_READING: f64 = 512.0;

struct Sample {
    reason: Reason,
    /// For a fact, the share of the plausible moves that it holds for.
    share: Option<f64>,
}

/// Plays `games` games of each kind, with the seeds from `first_seed` on. It fails if a fact is
/// false, or if one holds for half of the plausible moves.
pub fn run(games: usize, first_seed: usize) {
    for text in GAMES {
        let seeds = on_all_cores(games).map(|number| (first_seed + number) as u64);
        let samples: Vec<Sample> = seeds.flat_map_iter(|seed| play(text, seed)).collect();
        report(text, &samples);
    }
}

fn report(text: &str, samples: &[Sample]) {
    let shares: Vec<f64> = samples.iter().filter_map(|sample| sample.share).collect();
    let percent = 100.0 * shares.len() as f64 / samples.len() as f64;
    let largest = 100.0 * shares.iter().copied().fold(0.0, f64::max);
    println!(
        "{text}: {} of {} hints name a fact ({percent:.1}%), which holds for at most {largest:.0}% of the plausible moves",
        shares.len(),
        samples.len()
    );
    let mut counts = BTreeMap::<&str, usize>::new();
    samples.iter().for_each(|sample| *counts.entry(sample.reason.key()).or_default() += 1);
    counts.iter().for_each(|(key, count)| println!("  {count:4} {key}"));
    assert!(largest < 50.0, "a fact that holds for most moves says nothing");
}

fn play(text: &str, seed: u64) -> Vec<Sample> {
    let mut game: Game = text.parse().expect("game text");
    let medium = Strength::of(Level::Medium, game.ruleset());
    let (mut engine, mut rng) = (Engine::new(coach::TABLE_BYTES), Rng::with_seed(seed));
    let mut samples = Vec::new();
    while game.position().outcome().is_none() && game.moves().len() < *MOVES.end() {
        if MOVES.contains(&(game.moves().len() + 1)) {
            samples.push(checked(&game, &ask_for_hint(&mut engine, &game)));
        }
        // Medium's work is fixed, so it needs no budget.
        let choice = engine.choose(game.position(), medium, rng.u64(..), &mut Budget::work(0));
        game.play(choice.expect("a move")).expect("a legal move");
    }
    samples
}

/// Asks on a clock that counts work, at `best_nodes` a second, so that load changes nothing.
fn ask_for_hint(engine: &mut Engine, game: &Game) -> Hint {
    let ms_per_reading = 1000.0 * NODES_PER_READING / best_nodes(game.ruleset()) as f64;
    let now = Cell::new(0.0);
    let clock = || now.replace(now.get() + ms_per_reading);
    match coach::answer(engine, &Question::Hint(game.clone()), &clock) {
        Some(Answer::Hint(hint)) => hint,
        other => panic!("{game}: {other:?}"),
    }
}

fn checked(game: &Game, hint: &Hint) -> Sample {
    let share = hint.reason.is_fact().then(|| {
        let is_true = facts::holds(game.position(), hint.cell, hint.reason);
        assert!(is_true && !hint.about.is_empty(), "{game}: {hint:?}");
        facts::share(game.position(), hint.reason)
    });
    Sample { reason: hint.reason, share }
}
