//! The engine for games of plain lines: any free cell may be played, marks stay, and the first
//! line wins. Its patterns and bounds are sound for no other game, except that the board and
//! the search also know Renju.

pub mod board;
pub mod cells;
mod engine;
mod fouls;
mod four_wins;
pub mod network;
pub mod ordering;
pub mod patterns;
mod renju;
pub mod search;
mod short_wins;
mod solver;
mod threats;
mod weak_play;
mod weights;
pub mod worth;

pub use {engine::LineEngine, four_wins::FourWins, renju::Renju};

use noughts_rules::Position;
use std::ops::Deref;

/// A position of a line game. The solver starts from one, so it sees no other.
#[derive(Clone, Copy)]
pub struct LinePosition<'a>(&'a Position);

impl<'a> LinePosition<'a> {
    fn new(position: &'a Position) -> Option<Self> {
        position.ruleset().line_rule().map(|_| Self(position))
    }
}

impl Deref for LinePosition<'_> {
    type Target = Position;

    fn deref(&self) -> &Position {
        self.0
    }
}
