//! The computer player, for every board and both rules. Pure: the clock and the seed are passed in.

pub mod board;
mod budget;
mod cells;
mod levels;
mod ordering;
pub mod patterns;
mod perfect;
mod queries;
mod search;
mod short_wins;
mod solver;
mod strongest;
mod table;
mod threats;
mod weights;
pub mod worth;

pub use budget::{Budget, Clock};
pub use cells::cell_of;
pub(crate) use short_wins::ShortWins;

use crate::rules::{Level, Point, Position, Value};
use fastrand::Rng;

/// What a level makes of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub choice: Point,
    /// For the side to move, and only when proved.
    pub value: Option<Value>,
    /// With a win or a loss: the game ends within this many more marks.
    pub plies: Option<u16>,
    /// A guess for the side to move, where 200 stands for odds of e to 1.
    pub estimate: i32,
}

/// Holds the tables that carry work over from one move to the next.
pub struct Engine {
    search: search::Memory,
    solver: solver::Solver,
}

impl Engine {
    /// An engine whose tables, which grow on demand, never take more than `bytes`.
    pub fn new(bytes: usize) -> Self {
        Self { search: search::Memory::new(bytes / 2), solver: solver::Solver::new(bytes / 2) }
    }

    /// The move that `level` plays; `None` once the game is over.
    ///
    /// Only Best spends `budget`. The other levels do a fixed amount of work, so that a position
    /// and a seed always give the same move.
    pub fn analyse(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        budget: &mut Budget,
    ) -> Option<Analysis> {
        position.legal_moves().next()?;
        let mut rng = rng_for(position, seed);
        Some(match levels::Temperament::of(level) {
            Some(temperament) => temperament.choose(position, &mut rng, budget),
            None => {
                let opening = levels::opening(position.ruleset(), &mut rng);
                self.strongest(position, opening, &mut rng, budget)
            }
        })
    }

    /// The move alone, for play: Best spends no time on the value of a position that leaves no choice.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        budget: &mut Budget,
    ) -> Option<Point> {
        position.legal_moves().next()?;
        if level == Level::Best
            && let Some(cell) = board::Board::new(position).only_move()
        {
            return Some(cells::point_of(cell));
        }
        Some(self.analyse(position, level, seed, budget)?.choice)
    }
}

fn rng_for(position: &Position, seed: u64) -> Rng {
    Rng::with_seed(cells::mix(seed) ^ cells::fingerprint(position))
}
