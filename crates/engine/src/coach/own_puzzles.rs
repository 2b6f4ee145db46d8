//! Puzzles of a game that names boards for them, found near the end of games between weak players.

use super::puzzle::{MOST_SOLUTIONS, VERIFY_NODES};
use crate::{Budget, Clock, Engine};
use fastrand::Rng;
use noughts_protocol::Puzzle;
use noughts_rules::{Game, Level, Position, Ruleset, Strength, Value};

/// No game has needed nearly this many. It makes composing end where there is no such puzzle.
const MOST_GAMES: usize = 2_000;
/// This limits the searches of all those games together.
const MOST_NODES: u64 = 20 * VERIFY_NODES;
/// A weak player may take this many plies more than the win needs.
const SLACK: usize = 4;

/// Returns `None` where the game has no board for a win of this length, or none was found.
pub fn compose(
    engine: &mut Engine,
    ruleset: Ruleset,
    moves: usize,
    seed: u64,
    clock: Clock,
) -> Option<Puzzle> {
    let (rng, budget) = (&mut Rng::with_seed(seed), &mut Budget::watched(MOST_NODES, clock));
    for _ in 0..MOST_GAMES {
        let mut game = weak_game(engine, ruleset, rng, budget);
        for _ in 0..2 * moves + SLACK {
            game.undo();
            let check = |part: &mut Budget| is_interesting(engine, game.position(), moves, part);
            if budget.portion(1.0, VERIFY_NODES / 10, check) == Some(true) {
                // Written out and read again, it has no moves to redo.
                return Some(Puzzle::win(Game::from_written(&game.to_string())?, moves));
            }
        }
        if budget.nodes() >= MOST_NODES {
            break;
        }
    }
    None
}

fn weak_game(engine: &mut Engine, ruleset: Ruleset, rng: &mut Rng, budget: &mut Budget) -> Game {
    let (mut game, easy) = (Game::new(ruleset), Strength::of(Level::Easy, ruleset));
    while let Some(point) = engine.choose(game.position(), easy, rng.u64(..), budget) {
        game.play(point).expect("the engine plays legal moves");
    }
    game
}

/// Whether the quickest win has this length, and at least half of the plausible moves miss it.
fn is_interesting(
    engine: &mut Engine,
    position: &Position,
    moves: usize,
    budget: &mut Budget,
) -> Option<bool> {
    let is_plausible = |&point: &_| match moves {
        1 => position.ends_in(point) != Some(Value::Loss),
        _ => !position.loses_at_once(point),
    };
    let plausible: Vec<_> = position.legal_moves().filter(is_plausible).collect();
    let mut wins = engine.short_wins(position)?;
    if plausible.len() < 2 || wins.quickest(moves, budget).ok()??.1 != moves {
        return Some(false);
    }
    let mut solutions = 0;
    for &point in &plausible {
        solutions += usize::from(wins.wins_with(point, moves, budget).ok()?);
    }
    Some(solutions <= MOST_SOLUTIONS.min(plausible.len() / 2))
}
