//! What each move is worth: exactly where every move can be solved, else a short list of guesses.

use crate::{Budget, Engine};
use noughts_protocol::Values;
use noughts_rules::{Point, Position, Value};

const CANDIDATES: usize = 3;

pub fn values(engine: &mut Engine, position: &Position, budget: &mut Budget) -> Values {
    if let Some(cells) = budget.portion(0.7, u64::MAX, |part| solve_all(engine, position, part)) {
        return Values::Solved(cells);
    }
    let mut candidates = Vec::new();
    for left in (1..=CANDIDATES).rev() {
        let listed: Vec<_> = candidates.iter().map(|&(point, _)| point).collect();
        let found = budget.portion(1.0 / left as f64, u64::MAX, |part| match listed[..] {
            [] => engine.advise(position, part),
            _ if !engine.has_runner_up(position) => None,
            // A move that is proved to lose is no candidate.
            _ => engine
                .best_except(position, &listed, part)
                .filter(|next| next.value != Some(Value::Loss)),
        });
        let Some(found) = found else { break };
        candidates.push((found.choice, found.value));
        // The best move loses, so every other does too, and none is worth a guess.
        if found.value == Some(Value::Loss) {
            break;
        }
    }
    // A later search may prove the win that an earlier one only guessed at. A proved draw keeps its
    // place: the guess before it may be better, and the first value is read as the position's.
    candidates.sort_by_key(|&(_, value)| value != Some(Value::Win));
    Values::Estimated(candidates)
}

/// Every value comes before any distance, so that a distance which takes too long costs nothing else.
fn solve_all(
    engine: &mut Engine,
    position: &Position,
    budget: &mut Budget,
) -> Option<Vec<(Point, (Value, usize))>> {
    let moves: Vec<Point> = position.legal_moves().collect();
    let values: Option<Vec<Value>> =
        moves.iter().map(|&point| engine.value_of_move(position, point, budget)).collect();
    let solve = |(place, &point): (usize, &Point)| {
        let (known, share) = match &values {
            Some(values) => (Some((values[place], 0)), 1.0 / (moves.len() - place) as f64),
            None => (None, 1.0),
        };
        let exact =
            budget.portion(share, u64::MAX, |part| engine.solve_move(position, point, part));
        let (value, plies) = exact.or(known)?;
        Some((point, (value, winners_moves(value, plies.into()))))
    };
    moves.iter().enumerate().map(solve).collect()
}

/// The mover has the odd plies and the opponent the even, whichever of them moves last.
pub(super) fn winners_moves(value: Value, plies: usize) -> usize {
    match value {
        Value::Win => plies.div_ceil(2),
        Value::Draw => 0,
        Value::Loss => plies / 2,
    }
}
