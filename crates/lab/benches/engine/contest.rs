//! Games between two strengths, from the empty board. Each has its own seed, and nobody reads a
//! clock, so the results repeat on every machine.

use fastrand::Rng;
use noughts_engine::{Budget, Engine, coach};
use noughts_lab::on_all_cores;
use noughts_rules::{Game, GameFamily, Player, Point, Position, Ruleset, Strength, Value};
use rayon::prelude::*;
use std::fmt;

#[derive(Clone, Copy)]
pub enum Contestant {
    /// Plays any legal move, as a small child might.
    RandomTaps,
    Computer(Strength),
}

impl Contestant {
    fn choose(self, position: &Position, engine: &mut Engine, rng: &mut Rng) -> Option<Point> {
        match self {
            Self::RandomTaps => rng.choice(position.legal_moves().collect::<Vec<_>>()),
            Self::Computer(strength) => {
                let budget = &mut Budget::work(best_nodes(position.ruleset()));
                engine.choose(position, strength, rng.u64(..), budget)
            }
        }
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::RandomTaps => write!(out, "random taps"),
            Self::Computer(strength) => write!(out, "{}", strength.get()),
        }
    }
}

/// These nodes stand in for Best's second in the page. A fast machine searches more.
pub fn best_nodes(ruleset: Ruleset) -> u64 {
    match GameFamily::of(ruleset) {
        GameFamily::LargeLines | GameFamily::SmallLines => 280_000,
        GameFamily::Ultimate => 750_000,
        _ => 2_000_000,
    }
}

/// Returns how many games to play where the stronger side is this strong. Slow games get fewer.
pub fn affordable_games(ruleset: Ruleset, stronger: Strength) -> usize {
    match (GameFamily::of(ruleset), stronger.get()) {
        (GameFamily::Classic, _) => 4_000,
        _ if ruleset.is_three_by_three() => 400,
        (_, ..=60) => 400,
        (_, ..=80) => 100,
        (_, ..=99) => 60,
        _ => 20,
    }
}

/// Returns each game's result for `first`. The colours alternate.
pub fn series(ruleset: Ruleset, first: Contestant, second: Contestant, games: usize) -> Vec<Value> {
    on_all_cores(games).map(|number| play(ruleset, first, second, number)).collect()
}

/// Returns the result for `first`, which starts the games with even numbers.
pub fn play(ruleset: Ruleset, first: Contestant, second: Contestant, number: usize) -> Value {
    let (mut game, side) = (Game::new(ruleset), Player::after(number));
    let (mut engine, mut rng) = (Engine::new(coach::TABLE_BYTES), Rng::with_seed(number as u64));
    loop {
        if let Some(outcome) = game.position().outcome() {
            return outcome.value_for(side);
        }
        let mover = if game.position().to_play() == side { first } else { second };
        let choice = mover.choose(game.position(), &mut engine, &mut rng);
        game.play(choice.expect("a move")).expect("a legal move");
    }
}
