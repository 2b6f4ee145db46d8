//! The dial of the computer's strength, and the levels' marks on it.

use crate::{Level, Ruleset};
use serde::{Deserialize, Serialize};

/// How well the computer plays, from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct Strength(u8);

impl Strength {
    pub const BEST: Self = Self(100);

    /// A level's mark in this game. Buddy's is where it starts against someone new.
    pub fn of(level: Level, _ruleset: Ruleset) -> Self {
        Self(match level {
            Level::Beginner => 10,
            Level::Buddy => 20,
            Level::Easy => 30,
            Level::Medium => 50,
            Level::Hard => 80,
            Level::Best => 100,
        })
    }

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
