//! The engine for games of plain lines: any free cell may be played, marks stay, and the first
//! line wins. Its patterns and bounds are sound for no other game, but that the board and the
//! search also know Renju.

pub mod board;
mod cells;
mod fouls;
pub mod network;
mod ordering;
pub mod patterns;
mod perfect;
mod renju;
pub mod search;
mod short_wins;
mod solver;
mod strongest;
mod threats;
pub(super) mod weak_play;
mod weights;
pub mod worth;

pub(super) use cells::point_of;
pub(super) use {cells::fingerprint, renju::Renju, short_wins::ShortWins};
pub use {
    cells::{Cell, cell_of},
    ordering::PROMISE_UNIT,
};

use super::{Analysis, Budget, budget, table};
use board::Board;
use noughts_rules::{Point, Position, Value};
use search::{Memory, Plan, search};
use solver::{Game, Solver};
use std::ops::Deref;

/// A position of a line game. The solver and the short wins start from one, so they see no other.
#[derive(Clone, Copy)]
pub struct LinePosition<'a>(&'a Position);

impl<'a> LinePosition<'a> {
    pub fn new(position: &'a Position) -> Option<Self> {
        position.ruleset().line_rule().map(|_| Self(position))
    }
}

impl Deref for LinePosition<'_> {
    type Target = Position;

    fn deref(&self) -> &Position {
        self.0
    }
}

pub(super) struct LineEngine {
    search: Memory,
    solver: Solver,
}

impl LineEngine {
    pub fn new(bytes: usize) -> Self {
        Self { search: Memory::new(bytes / 2), solver: Solver::new(bytes / 2) }
    }

    /// The exact value, and the plies to the end of a win or loss.
    pub fn solve(&mut self, position: LinePosition, budget: &mut Budget) -> Option<(Value, u16)> {
        let game = Game::new(position)?;
        Some(match self.solver.solve(&game, budget).ok()?.value? {
            Value::Draw => (Value::Draw, 0),
            value => (value, self.solver.measure(&game, value, budget).ok()?.plies?),
        })
    }

    /// The search's choice among the moves not `excluded`.
    pub fn best_except(
        &mut self,
        position: LinePosition,
        excluded: &[Point],
        budget: &mut Budget,
    ) -> Option<Analysis> {
        let plan = Plan { excluded, ..Plan::deepest(position.ruleset(), 0) };
        search(&mut Board::new(position), &mut self.search, plan, budget)
    }
}
