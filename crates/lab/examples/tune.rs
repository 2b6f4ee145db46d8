//! Tunes the search's margins by play, with Spall's simultaneous perturbation (SPSA): every margin
//! is nudged at once, two games are played, and all move a little towards the winner's.

use anyhow::Result;
use clap::Parser;
use fastrand::Rng;
use noughts_engine::{
    Budget,
    training::{Board, Margins, Plan, SearchTable, search},
};
use noughts_lab::openings;
use noughts_rules::{ByPlayer, Game, Player};
use rayon::prelude::*;
use std::sync::Mutex;

/// Shorter searches favour more pruning than longer ones can bear.
const NODES_PER_MOVE: u64 = 10_000;
/// This estimate is a chance of about 98%.
const AS_GOOD_AS_WON: i32 = 750;
/// Longer games are filling the board for a draw.
const MOST_MOVES: usize = 80;
const OPENINGS: usize = 400;
/// Each game won moves the margins by this much of a step. It shrinks to a third as the run goes
/// on.
const FIRST_RATE: f64 = 0.012;
const COUNT: usize = 24;

/// A margin that the tuner may change.
struct Tunable<'a> {
    value: &'a mut i32,
    /// One perturbation moves the margin this far.
    step: f64,
    least: f64,
}

fn tunables(margins: &mut Margins) -> [Tunable<'_>; COUNT] {
    [
        (&mut margins.razoring, 50.0, 0.0),
        (&mut margins.razoring_growth, 30.0, 0.0),
        (&mut margins.futility, 30.0, 0.0),
        (&mut margins.futility_growth, 18.0, 2.0),
        (&mut margins.doubt_scaling, 40.0, 0.0),
        (&mut margins.horizon_doubt, 30.0, 0.0),
        (&mut margins.calm_reduction, 10.0, 0.0),
        (&mut margins.correction, 70.0, 0.0),
        (&mut margins.shortlist, 60.0, 60.0),
        (&mut margins.move_count, 2.0, 0.0),
        (&mut margins.move_count_growth, 5.0, 2.0),
        (&mut margins.policy_pruning, 50.0, 20.0),
        (&mut margins.policy_pruning_growth, 4.0, 0.0),
        (&mut margins.principal_policy, 50.0, 0.0),
        (&mut margins.four_cost, 2.0, 0.0),
        (&mut margins.three_cost, 1.0, 1.0),
        (&mut margins.defence_cost, 1.0, 0.0),
        (&mut margins.late_move_reduction, 6.0, 0.0),
        (&mut margins.policy_reduction, 14.0, 0.0),
        (&mut margins.threat_extension, 2.0, 0.0),
        (&mut margins.internal_reduction, 2.0, 0.0),
        (&mut margins.history, 50.0, 0.0),
        (&mut margins.killer, 30.0, 0.0),
        (&mut margins.counter_move, 25.0, 0.0),
    ]
    .map(|(value, step, least)| Tunable { value, step, least })
}

/// Moves each of today's margins by so many of its steps. `rounding` is added before fractions are
/// dropped: at random, it lets a game feel a change of less than one.
fn moved(steps: [f64; COUNT], mut rounding: impl FnMut() -> f64) -> Margins {
    let mut margins = Margins::WITH_NETWORK;
    for (Tunable { value, step, least }, steps) in tunables(&mut margins).into_iter().zip(steps) {
        *value = ((f64::from(*value) + step * steps).max(least) + rounding()) as i32;
    }
    margins
}

#[derive(Parser)]
struct Arguments {
    /// How many pairs of games to play
    pairs: usize,
}

/// Prints the margins that it ends on. They count only once `versus` has shown that they pay.
fn main() -> Result<()> {
    let Arguments { pairs } = Arguments::parse();
    let openings = openings::for_matches(openings::match_board("free")?, OPENINGS, 1);
    let steps = Mutex::new([0.0; COUNT]);
    let current = || *steps.lock().expect("no job panics");
    // The bridge takes the pairs in order, which the falling rate relies on.
    (0..pairs).par_bridge().for_each(|pair| {
        let (mut rng, now) = (Rng::with_seed(pair as u64), current());
        let signs = [(); COUNT].map(|()| if rng.bool() { 1.0 } else { -1.0 });
        let [up, down] = [1.0, -1.0]
            .map(|way| moved(std::array::from_fn(|i| now[i] + way * signs[i]), || rng.f64()));
        let (opening, seed) = (&openings[pair % OPENINGS], rng.u64(..));
        let lead = x_lead(opening, ByPlayer { x: up, o: down }, seed)
            - x_lead(opening, ByPlayer { x: down, o: up }, seed);
        let rate = FIRST_RATE / (1.0 + 2.0 * pair as f64 / pairs as f64);
        for (steps, sign) in steps.lock().expect("no job panics").iter_mut().zip(signs) {
            *steps += rate * lead * sign;
        }
        if (pair + 1).is_multiple_of(pairs.div_ceil(8)) {
            println!("after {} pairs: {:?}", pair + 1, moved(current(), || 0.5));
        }
    });
    println!("{:#?}", moved(current(), || 0.5));
    Ok(())
}

/// Returns 1 if X wins, -1 if O does, and 0 for a draw. A clear lead ends the game.
fn x_lead(opening: &Game, margins: ByPlayer<Margins>, seed: u64) -> f64 {
    let (mut game, mut tables) =
        (opening.clone(), ByPlayer::from_fn(|_| SearchTable::new(4 << 20)));
    while game.moves().len() < MOST_MOVES {
        let side = game.position().to_play();
        let board = &mut Board::of(game.position()).expect("a line game");
        let plan = Plan { margins: margins[side], ..Plan::deepest(game.ruleset(), seed) };
        let found = search(board, &mut tables[side], plan, &mut Budget::work(NODES_PER_MOVE));
        let found = found.expect("a free cell");
        if found.estimate.abs() > AS_GOOD_AS_WON {
            return if (found.estimate > 0) == (side == Player::X) { 1.0 } else { -1.0 };
        }
        game.play(found.choice).expect("a legal move");
    }
    0.0
}
