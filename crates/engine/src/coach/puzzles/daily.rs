//! The two puzzles of each day, which are the same for everyone.

use super::{boards::square, compose::compose, stock};
use crate::{Budget, Clock, Engine, random::shuffle};
use fastrand::Rng;
use noughts_protocol::{Compose, Daily, DailySize, Day, Puzzle, PuzzleKind};
use noughts_rules::{Ruleset, Variant};

/// Small puzzles come round again after this many of each length, which is a year.
const SMALL_CYCLE: u32 = 183;

pub fn daily(engine: &mut Engine, daily: Daily, clock: Clock) -> Option<Puzzle> {
    let (home, kind) = board_and_kind(daily);
    match daily.size {
        DailySize::Small => {
            // A random choice from so few would soon repeat, so the days go through them in turn.
            let mut games = stock::positions(home);
            shuffle(&mut games, &mut Rng::with_seed(0));
            let budget = &mut Budget::watched(u64::MAX, clock);
            let mut puzzles =
                games.iter().filter_map(|game| stock::puzzle(engine, game, kind, budget));
            puzzles.nth((daily.day / 2 % SMALL_CYCLE) as usize)
        }
        DailySize::Big => {
            let request = Compose { home, kind, seed: daily.day.into(), seen: Vec::new() };
            compose(engine, &request, clock)
        }
    }
}

/// Finds which of that day's puzzles has this position, in whatever order its moves came.
pub fn which_daily(engine: &mut Engine, puzzle: &Puzzle, day: Day, clock: Clock) -> Option<Daily> {
    let mut dailies = DailySize::BOTH.into_iter().map(|size| Daily { day, size });
    // Composing is slow, so the board and the kind are compared first.
    let like =
        dailies.find(|&one| board_and_kind(one) == (puzzle.game.ruleset(), puzzle.kind()))?;
    (daily(engine, like, clock)?.game.position() == puzzle.game.position()).then_some(like)
}

fn board_and_kind(Daily { day, size }: Daily) -> (Ruleset, PuzzleKind) {
    let (board, least_moves) = match size {
        DailySize::Small => (Ruleset::CLASSIC, 1),
        DailySize::Big if day % 4 < 2 => (square(9, 5, Variant::Free), 3),
        DailySize::Big => (Ruleset::GOMOKU, 3),
    };
    (board, PuzzleKind::Win(least_moves + (day % 2) as usize))
}
