//! What each move is worth: exactly where every move can be solved, else a short list of guesses.

use crate::{Budget, Engine};
use noughts_protocol::Values;
use noughts_rules::{Position, Value};

const CANDIDATES: usize = 3;

pub fn values(engine: &mut Engine, position: &Position, budget: &mut Budget) -> Values {
    let solved = budget.portion(0.7, u64::MAX, |part| {
        let solve = |point| {
            let (value, plies) = engine.solve_move(position, point, part)?;
            Some((point, (value, winners_moves(value, plies.into()))))
        };
        position.legal_moves().map(solve).collect()
    });
    if let Some(cells) = solved {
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

/// The mover has the odd plies and the opponent the even, whichever of them moves last.
pub(super) fn winners_moves(value: Value, plies: usize) -> usize {
    match value {
        Value::Win => plies.div_ceil(2),
        Value::Draw => 0,
        Value::Loss => plies / 2,
    }
}
