//! Tunes the search's margins by play, with Spall's simultaneous perturbation: every margin is
//! nudged at once, two games are played, and all move a little towards the winner's.

use crate::{on_all_cores, openings};
use fastrand::Rng;
use noughts::{
    Game, Player,
    engine::{
        Budget,
        lines::{
            LinePosition,
            board::Board,
            search::{Margins, Memory, Plan, search},
        },
    },
    rules::{ByPlayer, Value},
};
use std::sync::Mutex;

const NODES_PER_MOVE: u64 = 10_000;
/// Longer games are filling the board for a draw.
const MOST_MOVES: usize = 80;
const OPENINGS: usize = 400;
/// Of a nudge, for each game won. It shrinks to a third as the run goes on.
const FIRST_RATE: f64 = 0.036;
const COUNT: usize = 11;

/// Each margin, with its nudge and its least value.
fn tunable(margins: &mut Margins) -> [(&mut i32, f64, f64); COUNT] {
    [
        (&mut margins.hopeless, 30.0, 0.0),
        (&mut margins.hopeless_growth, 18.0, 0.0),
        (&mut margins.ample, 5.0, 2.0),
        (&mut margins.quiet_moves, 1.5, 0.0),
        (&mut margins.quiet_growth, 4.0, 2.0),
        (&mut margins.lateness, 5.0, 0.0),
        (&mut margins.shortfall, 8.0, 0.0),
        (&mut margins.history, 30.0, 0.0),
        (&mut margins.killer, 25.0, 0.0),
        (&mut margins.follow_up, 15.0, 0.0),
        (&mut margins.window, 40.0, 10.0),
    ]
}

/// Today's margins, each moved by so many of its nudges.
fn moved(nudges: [f64; COUNT]) -> Margins {
    let mut margins = Margins::TUNED;
    for ((value, nudge, least), nudges) in tunable(&mut margins).into_iter().zip(nudges) {
        *value = (f64::from(*value) + nudge * nudges).max(least).round() as i32;
    }
    margins
}

/// Prints the margins that it ends on. They count only once `versus` has shown that they pay.
pub fn run(pairs: usize) {
    let openings = openings::make("free", OPENINGS, 1);
    let nudges = Mutex::new([0.0; COUNT]);
    let current = || *nudges.lock().expect("no job panics");
    on_all_cores(pairs, |pair| {
        let (mut rng, now) = (Rng::with_seed(pair as u64), current());
        let signs = [(); COUNT].map(|()| if rng.bool() { 1.0 } else { -1.0 });
        let [up, down] =
            [1.0, -1.0].map(|way| moved(std::array::from_fn(|i| now[i] + way * signs[i])));
        let (opening, seed) = (&openings[pair % OPENINGS], rng.u64(..));
        let lead = x_lead(opening, ByPlayer { x: up, o: down }, seed)
            - x_lead(opening, ByPlayer { x: down, o: up }, seed);
        let rate = FIRST_RATE / (1.0 + 2.0 * pair as f64 / pairs as f64);
        for (nudges, sign) in nudges.lock().expect("no job panics").iter_mut().zip(signs) {
            *nudges += rate * lead * sign;
        }
        if (pair + 1).is_multiple_of(pairs.div_ceil(8)) {
            println!("after {} pairs: {:?}", pair + 1, moved(current()));
        }
    });
    println!("{:#?}", moved(current()));
}

/// 1 if X wins, -1 if O does, and 0 for a draw. A proof ends the game.
fn x_lead(opening: &Game, margins: ByPlayer<Margins>, seed: u64) -> f64 {
    let (mut game, mut memories) = (opening.clone(), ByPlayer::from_fn(|_| Memory::new(4 << 20)));
    while game.moves().len() < MOST_MOVES {
        let side = game.position().to_play();
        let board = &mut Board::new(LinePosition::new(game.position()).expect("a line game"));
        let plan = Plan { margins: margins[side], ..Plan::deepest(seed) };
        let found = search(board, &mut memories[side], plan, &mut Budget::work(NODES_PER_MOVE));
        let found = found.expect("a free cell");
        if let Some(value) = found.value {
            return if (value == Value::Win) == (side == Player::X) { 1.0 } else { -1.0 };
        }
        game.play(found.choice).expect("a legal move");
    }
    0.0
}
