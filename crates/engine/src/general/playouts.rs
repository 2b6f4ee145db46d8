//! Guesses, where nothing can be proved: moves are judged by random games played on from them.

use super::prover::play;
use crate::{
    Analysis,
    budget::{Budget, Spent},
};
use fastrand::Rng;
use noughts_rules::{Outcome, Point, Position, Value};
use std::cmp::Reverse;

/// This many random cells are tried before every legal move is listed.
const SAMPLES: usize = 24;
const CERTAIN: u64 = 1 << 20;

struct Tally {
    point: Point,
    games: u64,
    half_points: u64,
}

impl Tally {
    /// Returns the score out of `CERTAIN`. One draw is counted in, so that a move with no games
    /// stands even.
    fn share(&self) -> u64 {
        CERTAIN * (self.half_points + 1) / (2 * self.games + 2)
    }
}

/// Sorts `moves`, best first, and returns an estimate for the best. Each round spends an equal part
/// of the budget, and the better half of the moves go on to the next.
pub fn rank(position: &Position, moves: &mut [Point], rng: &mut Rng, budget: &mut Budget) -> i32 {
    let mut tallies: Vec<_> =
        moves.iter().map(|&point| Tally { point, games: 0, half_points: 0 }).collect();
    let mut running = tallies.len();
    for rounds_left in (1..=running.next_power_of_two().ilog2().max(1)).rev() {
        budget.portion(1.0 / f64::from(rounds_left), u64::MAX, |part| {
            for index in (0..running).cycle() {
                let tally = &mut tallies[index];
                let Ok(outcome) = playout(position, tally.point, rng, part) else { break };
                tally.games += 1;
                tally.half_points += match outcome.value_for(position.to_play()) {
                    Value::Win => 2,
                    Value::Draw => 1,
                    Value::Loss => 0,
                };
            }
        });
        tallies[..running].sort_by_key(|tally| Reverse(tally.share()));
        running = running.div_ceil(2);
    }
    moves.iter_mut().zip(&tallies).for_each(|(point, tally)| *point = tally.point);
    let share = tallies[0].share().clamp(1, CERTAIN - 1) as f64;
    (Analysis::ESTIMATE_SCALE * (share / (CERTAIN as f64 - share)).ln()) as i32
}

fn playout(
    position: &Position,
    first: Point,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Outcome, Spent> {
    let mut position = play(position, first, budget)?;
    loop {
        match position.outcome() {
            Some(outcome) => return Ok(outcome),
            None => position = after_random_move(&position, rng, budget)?,
        }
    }
}

/// Plays a random move, which loses on the spot only if all moves do.
fn after_random_move(
    position: &Position,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Position, Spent> {
    let (ruleset, lost) = (position.ruleset(), Some(Outcome::Won(position.to_play().other())));
    for _ in 0..SAMPLES {
        let cell = Point::new(rng.u8(..ruleset.width() as u8), rng.u8(..ruleset.height() as u8));
        let point = position.target(cell);
        if position.mark(point).is_none() && position.allows(point) {
            let next = play(position, point, budget)?;
            if next.outcome() != lost {
                return Ok(next);
            }
        }
    }
    let mut moves: Vec<Point> = position.legal_moves().collect();
    loop {
        let point = moves.swap_remove(rng.u32(..moves.len() as u32) as usize);
        let next = play(position, point, budget)?;
        if next.outcome() != lost || moves.is_empty() {
            return Ok(next);
        }
    }
}
