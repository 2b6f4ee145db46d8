//! "Win in N" puzzles. Their work is counted in nodes, so that a seed gives the same puzzle on
//! every device. The clock is read only as a sign of progress.

use crate::{
    Budget, Clock, Engine,
    oversights::Sight,
    skill::{LineInstinct, Skill},
};
use fastrand::Rng;
use noughts_protocol::{Daily, DailySize, Puzzle, PuzzleFault};
use noughts_rules::{Game, Point, Position, Rule, Ruleset, Value};

/// A puzzle with many answers is no puzzle.
pub const MOST_SOLUTIONS: usize = 2;
/// This is far more than a composed puzzle needs. It bounds the work that a link can ask for.
pub const VERIFY_NODES: u64 = 1_500_000;
/// This is far more than any puzzle needs that could be verified.
const DEFEND_NODES: u64 = 100 * VERIFY_NODES;

/// This plays the games that puzzles come from. It and [`SPOTTER`] are not on the dial, so that
/// tuning the dial never changes a day's puzzle.
const PLAYER: Skill = Skill {
    wins: Sight::PERFECT,
    dangers: Sight { plain: 92, obscure: 92 },
    thinks: 0,
    looks: 0,
    depth: 0,
    nodes: 0,
    drifts: 0,
    lines: LineInstinct { defends: 88, settles: 60 },
};
/// This takes a quick look for a win, before the exact search is asked.
const SPOTTER: Skill = Skill { looks: 92, depth: 8, nodes: 10_000, ..PLAYER };

fn pick_board(moves: usize, rng: &mut Rng) -> Ruleset {
    let sides_and_lengths = match moves {
        1 => return Ruleset::CLASSIC,
        2 => [(3, 3), (5, 4), (9, 5), (15, 5)],
        3 => [(3, 3), (6, 4), (9, 5), (15, 5)],
        _ => [(6, 4), (7, 4), (9, 5), (15, 5)],
    };
    let (side, length) = sides_and_lengths[rng.u32(..4) as usize];
    Ruleset::new(side, side, length, Rule::Free).expect("a valid board")
}

/// Composes a line puzzle: weak players play until one has a win of just the right length.
pub fn compose(engine: &mut Engine, moves: usize, seed: u64, clock: Clock) -> Puzzle {
    let mut rng = Rng::with_seed(seed);
    let empty = Game::new(pick_board(moves, &mut rng));
    let mut puzzle = Puzzle::win(empty.clone(), moves);
    let mut analyse = |engine: &mut Engine, game: &Game, skill| {
        engine.play_weakly(game.position(), skill, rng.u64(..), &mut Budget::watched(0, clock))
    };
    loop {
        let played = analyse(engine, &puzzle.game, &PLAYER)
            .is_some_and(|next| puzzle.game.play(next.choice).is_ok());
        if !played {
            puzzle.game = empty.clone();
        } else if is_under_way(&puzzle.game)
            && analyse(engine, &puzzle.game, &SPOTTER)
                .is_some_and(|quick_look| quick_look.value == Some(Value::Win))
            && is_interesting(engine, &puzzle, clock) == Some(true)
        {
            return puzzle;
        }
    }
}

pub fn daily(engine: &mut Engine, daily: Daily, clock: Clock) -> Puzzle {
    let least = if daily.size == DailySize::Small { 1 } else { 3 };
    compose(engine, least + daily.day as usize % 2, daily.day.into(), clock)
}

fn is_under_way(game: &Game) -> bool {
    game.moves().len() >= game.ruleset().width().min(12) - 1
}

fn is_interesting(engine: &mut Engine, puzzle: &Puzzle, clock: Clock) -> Option<bool> {
    let position = puzzle.game.position();
    let wins_at_once =
        |player| position.legal_moves().filter(|&point| position.would_win(point, player)).count();
    if puzzle.moves == 1 {
        let solutions = wins_at_once(position.to_play());
        let can_miss = solutions < position.legal_moves().count();
        return Some(can_miss && (1..=MOST_SOLUTIONS).contains(&solutions));
    }
    let must_block = wins_at_once(position.to_play().other()) > 0;
    let mut wins = engine.short_wins(position)?;
    let budget = &mut Budget::watched(VERIFY_NODES / 10, clock);
    if must_block || wins.quickest(puzzle.moves, budget).ok()??.1 != puzzle.moves {
        return Some(false);
    }
    let mut solutions = 0;
    for point in position.legal_moves() {
        solutions += usize::from(wins.wins_with(point, puzzle.moves, budget).ok()?);
    }
    Some(solutions <= MOST_SOLUTIONS)
}

pub fn verify(engine: &mut Engine, puzzle: &Puzzle, clock: Clock) -> Result<(), PuzzleFault> {
    let position = puzzle.game.position();
    if position.outcome().is_some() {
        return Err(PuzzleFault::NoSuchWin);
    }
    let mut wins = engine.short_wins(position).ok_or(PuzzleFault::CannotCheck)?;
    match wins.quickest(puzzle.moves, &mut Budget::watched(VERIFY_NODES, clock)) {
        Ok(Some((_, moves))) if moves == puzzle.moves => Ok(()),
        Ok(_) => Err(PuzzleFault::NoSuchWin),
        Err(_) => Err(PuzzleFault::CannotCheck),
    }
}

pub fn defend(
    engine: &mut Engine,
    position: &Position,
    moves_left: usize,
    clock: Clock,
) -> Option<(Point, bool)> {
    engine
        .short_wins(position)?
        .toughest(moves_left, &mut Budget::watched(DEFEND_NODES, clock))
        .ok()?
}
