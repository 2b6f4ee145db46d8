//! What the page asks the worker, and what comes back. Plain data, so the page links no engine.

use crate::{
    codec::as_variants,
    rules::{Game, Level, Point},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// The computer's move at a level, from a seed.
    Move(Game, Level, u64),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Move(Point),
}

as_variants!(Question { "move" => Move(game, level, seed) });
as_variants!(Answer { "move" => Move(point) });
