//! Takes part in an attempt at a puzzle: it plays the other side, and gives hints.

use super::{effort::Effort, outlook::best_move, verify::VERIFY_NODES};
use crate::{Budget, Clock, Engine, coach::hint::explain, lines::FourWins};
use noughts_protocol::{Goal, Hint, Puzzle, PuzzleKind};
use noughts_rules::{Game, Point, Position, Value};

/// A puzzle that can be verified needs far fewer nodes than this.
const ATTEMPT_NODES: u64 = 100 * VERIFY_NODES;
/// Each of the two searches for the reply to a wrong move may take this much.
const PUNISHMENT: Effort = Effort(100);

/// Returns the reply to the solver's latest move, and whether it refutes the attempt.
pub fn defend(
    engine: &mut Engine,
    puzzle: &Puzzle,
    game: &Game,
    clock: Clock,
) -> Option<(Point, bool)> {
    let (position, moves) = (game.position(), moves_left(puzzle, game)?);
    let budget = &mut Budget::watched(ATTEMPT_NODES, clock);
    let defence = match puzzle.goal {
        Goal::Win => engine.short_wins(position)?.toughest(moves, budget).ok()?,
        Goal::WinByFours => FourWins::new(position)?.reply(moves, budget).ok()?,
        Goal::Stop(_) | Goal::Find(_) => None,
    };
    defence.or_else(|| Some((punish(engine, position, budget)?, true)))
}

/// Returns a move that solves the puzzle from here, if one still does.
pub fn hint(engine: &mut Engine, puzzle: &Puzzle, game: &Game, clock: Clock) -> Option<Hint> {
    let (position, moves) = (game.position(), moves_left(puzzle, game)?);
    let budget = &mut Budget::watched(ATTEMPT_NODES, clock);
    let win = match &puzzle.goal {
        Goal::Win => engine.short_wins(position)?.quickest(moves, budget),
        Goal::WinByFours => FourWins::new(position)?.quickest(moves, budget),
        Goal::Stop(answers) | Goal::Find(answers) => {
            let answer = *answers.iter().find(|&&answer| moves > 0 && position.allows(answer))?;
            let is_only_move = matches!(puzzle.goal, Goal::Stop(_)) && answers.len() == 1;
            return Some(Hint { is_answer: true, ..explain(game, answer, None, || is_only_move) });
        }
    };
    Some(explain(game, win.ok()??.0, Some(Value::Win), || false))
}

/// Counts the moves that the solver still has, unless the game is not an attempt at this puzzle.
fn moves_left(puzzle: &Puzzle, game: &Game) -> Option<usize> {
    let tried = game.moves().len().checked_sub(puzzle.game.moves().len())?;
    game.passes_through(&puzzle.game).then(|| puzzle.moves.saturating_sub(tried.div_ceil(2)))
}

/// Finds the quickest win, or else the best move.
fn punish(engine: &mut Engine, position: &Position, budget: &mut Budget) -> Option<Point> {
    let mut wins = engine.short_wins(position)?;
    let quickest = |part: &mut Budget| wins.quickest(PuzzleKind::LONGEST_WIN, part);
    match PUNISHMENT.limit(position.ruleset(), budget, quickest) {
        Ok(Some((point, _))) => Some(point),
        _ => Some(best_move(position, PUNISHMENT, budget)?.choice),
    }
}
