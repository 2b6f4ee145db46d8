//! A best move, and the simplest true reason for it.

use super::{line_reasons, reasons};
use crate::{Budget, Engine};
use noughts_protocol::{Hint, PuzzleKind};
use noughts_rules::{Game, Point, Position, Value};

/// Where there are more legal moves than this, no search is made for an equal one with a reason.
const MOST_MOVES_COMPARED: usize = 20;

pub fn hint(engine: &mut Engine, game: &Game, budget: &mut Budget) -> Option<Hint> {
    let position = game.position();
    let (cell, value) = best_move(engine, position, budget)?;
    let hint = explain(game, cell, value, || false);
    if hint.reason.is_fact() {
        return Some(hint);
    }
    if let Some(equal) =
        budget.portion(0.6, u64::MAX, |part| equal_with_fact(engine, game, &hint, part))
    {
        return Some(equal);
    }
    let is_only_move =
        || value != Some(Value::Loss) && all_others_lose(engine, position, cell, budget);
    Some(explain(game, cell, value, is_only_move))
}

/// Finds the reason for playing `cell`, by the rules alone. `value` is the position's, if proved.
/// `is_only_move` says whether every other move is proved to lose. It is slow, so it is asked late.
pub(super) fn explain(
    game: &Game,
    cell: Point,
    value: Option<Value>,
    is_only_move: impl FnOnce() -> bool,
) -> Hint {
    let position = game.position();
    let (reason, cells) = match position.ruleset().line_rule() {
        Some(_) => line_reasons::explain(position, cell, value, is_only_move),
        None => reasons::explain(game, cell, value, is_only_move),
    };
    let is_about = |point: &Point| *point != cell && cells.contains(point);
    let about = position.ruleset().points().filter(is_about).collect();
    Hint { cell, reason, about, value, is_answer: false }
}

/// The move, and the position's value if that is proved. It leaves a little of the budget.
pub(super) fn best_move(
    engine: &mut Engine,
    position: &Position,
    budget: &mut Budget,
) -> Option<(Point, Option<Value>)> {
    // The exact search goes first, so that a short win is never drawn out.
    match budget.portion(0.4, u64::MAX, |part| quickest_win(engine, position, part)) {
        Some(cell) => Some((cell, Some(Value::Win))),
        None => budget
            .portion(0.75, u64::MAX, |part| engine.advise(position, part))
            .map(|found| (found.choice, found.value)),
    }
}

/// Another move that has a fact to show, and is proved to end the same way after as many moves.
fn equal_with_fact(
    engine: &mut Engine,
    game: &Game,
    best: &Hint,
    budget: &mut Budget,
) -> Option<Hint> {
    let position = game.position();
    if best.value.is_none() || position.legal_moves().count() > MOST_MOVES_COMPARED {
        return None;
    }
    let worth = engine.solve_move(position, best.cell, budget)?;
    position
        .legal_moves()
        .map(|other| explain(game, other, best.value, || false))
        .filter(|other| other.reason.is_fact())
        .find(|other| engine.solve_move(position, other.cell, budget) == Some(worth))
}

fn quickest_win(engine: &mut Engine, position: &Position, budget: &mut Budget) -> Option<Point> {
    let mut wins = engine.short_wins(position)?;
    let (cell, moves) = wins.quickest(PuzzleKind::LONGEST_WIN, budget).ok()??;
    let centre = position.ruleset().centre();
    let centre_will_do = position.is_empty()
        && position.allows(centre)
        && wins.wins_with(centre, moves, budget) == Ok(true);
    Some(if centre_will_do { centre } else { cell })
}

fn all_others_lose(
    engine: &mut Engine,
    position: &Position,
    cell: Point,
    budget: &mut Budget,
) -> bool {
    let others = || position.legal_moves().filter(|&point| point != cell);
    for other in others() {
        match budget.portion(0.5, u64::MAX, |part| engine.solve_move(position, other, part)) {
            Some((Value::Loss, _)) => {}
            Some(_) => return false,
            None => {
                return engine
                    .best_except(position, &[cell], budget)
                    .is_some_and(|rest| rest.value == Some(Value::Loss));
            }
        }
    }
    others().next().is_some()
}
