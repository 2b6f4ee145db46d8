//! "Win in N" puzzles. No clock is used, so that a seed gives the same puzzle on every device.

use crate::{
    engine::{Budget, Engine, ShortWins},
    protocol::{Difficulty, Puzzle},
    rules::{Game, Level, Point, Position, Rule, Ruleset, Value},
};
use fastrand::Rng;

/// A puzzle with many answers is no puzzle.
const MOST_SOLUTIONS: usize = 2;
/// Far more than a composed puzzle needs. It bounds the work that a link can ask for.
const VERIFY_NODES: u64 = 1_500_000;

/// Square boards, as side and winning length.
fn boards(difficulty: Difficulty) -> [(usize, usize); 4] {
    match difficulty {
        Difficulty::Easy => [(3, 3), (5, 4), (9, 5), (15, 5)],
        Difficulty::Medium => [(3, 3), (6, 4), (9, 5), (15, 5)],
        Difficulty::Hard => [(6, 4), (7, 4), (9, 5), (15, 5)],
    }
}

/// Watches weak players until one of them has a win of just the right length.
pub fn compose(engine: &mut Engine, difficulty: Difficulty, seed: u64) -> Puzzle {
    let mut rng = Rng::with_seed(seed);
    let (side, length) = boards(difficulty)[rng.u32(..4) as usize];
    let empty = Game::new(Ruleset::new(side, side, length, Rule::Free).expect("a valid board"));
    let mut puzzle = Puzzle { game: empty.clone(), moves: difficulty.moves() };
    let mut analyse = |game: &Game, level| {
        engine.analyse(game.position(), level, rng.u64(..), &mut Budget::work(0))
    };
    loop {
        let played = analyse(&puzzle.game, Level::Easy)
            .is_some_and(|next| puzzle.game.play(next.choice).is_ok());
        if !played {
            puzzle.game = empty.clone();
        } else if puzzle.game.moves().len() >= side.min(12) - 1
            && analyse(&puzzle.game, Level::Hard)
                .is_some_and(|quick_look| quick_look.value == Some(Value::Win))
            && is_interesting(&puzzle) == Some(true)
        {
            return puzzle;
        }
    }
}

fn is_interesting(puzzle: &Puzzle) -> Option<bool> {
    let position = puzzle.game.position();
    let must_block =
        position.legal_moves().any(|point| position.would_win(point, position.to_play().other()));
    let (mut wins, budget) = (ShortWins::new(position)?, &mut Budget::work(VERIFY_NODES / 10));
    if must_block || wins.quickest(puzzle.moves, budget).ok()??.1 != puzzle.moves {
        return Some(false);
    }
    let mut solutions = 0;
    for point in position.legal_moves() {
        solutions += usize::from(wins.wins_with(point, puzzle.moves, budget).ok()?);
    }
    Some(solutions <= MOST_SOLUTIONS)
}

pub fn is_sound(puzzle: &Puzzle) -> bool {
    let quickest =
        |mut wins: ShortWins| wins.quickest(puzzle.moves, &mut Budget::work(VERIFY_NODES)).ok()?;
    ShortWins::new(puzzle.game.position())
        .and_then(quickest)
        .is_some_and(|(_, moves)| moves == puzzle.moves)
}

pub fn defend(position: &Position, moves_left: usize) -> Option<(Point, bool)> {
    ShortWins::new(position)?.toughest(moves_left, &mut Budget::work(u64::MAX)).ok()?
}
