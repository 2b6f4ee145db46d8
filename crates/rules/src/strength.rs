//! The dial of the computer's strength, and the levels' marks on it.

use crate::{Level, Ruleset, Variant};
use serde::{Deserialize, Serialize};

/// How well the computer plays, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct Strength(u8);

impl Strength {
    /// The top of the dial, and the only place on it where the computer thinks by the clock.
    pub const BEST: Self = Self(100);

    /// A level's mark in this game. Buddy's is where it starts against someone new.
    pub fn of(level: Level, ruleset: Ruleset) -> Self {
        let [beginner, easy, medium, hard] = match GameFamily::of(ruleset) {
            GameFamily::Classic => [30, 58, 72, 90],
            GameFamily::SmallLines => [20, 45, 60, 80],
            GameFamily::LargeLines => [10, 25, 50, 65],
            GameFamily::Gravity => [20, 40, 50, 75],
            GameFamily::Ultimate => [10, 25, 35, 70],
            GameFamily::Vanishing => [20, 45, 60, 80],
            GameFamily::Misere => [20, 45, 60, 80],
        };
        Self(match level {
            // A first game that is too easy costs less than one that is too hard.
            Level::Buddy => beginner / 2,
            Level::Beginner => beginner,
            Level::Easy => easy,
            Level::Medium => medium,
            Level::Hard => hard,
            Level::Best => Self::BEST.0,
        })
    }

    /// The number on the dial.
    pub fn get(self) -> u8 {
        self.0
    }
}

/// Anything past the end of the dial is its end.
impl From<u8> for Strength {
    fn from(number: u8) -> Self {
        Self(number.min(Self::BEST.0))
    }
}

/// Games that share a dial: a strength means the same habits in them, and the marks are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameFamily {
    /// Three in a row on 3×3.
    Classic,
    /// Short lines or a small board, where a search soon sees to the end.
    SmallLines,
    /// Gomoku, Renju and their like.
    LargeLines,
    /// Gravity on any board.
    Gravity,
    /// Ultimate.
    Ultimate,
    /// Vanishing.
    Vanishing,
    /// Misère on any board.
    Misere,
}

impl GameFamily {
    /// The family of this game and board.
    pub fn of(ruleset: Ruleset) -> Self {
        match ruleset.variant() {
            Variant::Gravity => Self::Gravity,
            Variant::Ultimate => Self::Ultimate,
            Variant::Vanishing => Self::Vanishing,
            Variant::Misere => Self::Misere,
            _ if ruleset.is_three_by_three() => Self::Classic,
            _ if ruleset.length() < 5 || ruleset.area() < 64 => Self::SmallLines,
            _ => Self::LargeLines,
        }
    }
}
