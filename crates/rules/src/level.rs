use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};

/// One of the robots. Each has a [`Strength`](crate::Strength) in each game.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Takes a win, and often misses a block.
    Beginner,
    /// Usually blocks, and overlooks forks.
    Easy,
    /// Always blocks, and usually sees a fork coming.
    Medium,
    /// Looks several moves ahead, with a rare lapse.
    Hard,
    /// Uses all the time it is given.
    Best,
    /// Plays to match its opponent, from their latest results.
    Buddy,
}

impl Level {
    /// The levels whose strength never moves, weakest first.
    pub const FIXED: [Self; 5] = [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Best];

    /// The name in links and on the command line.
    pub fn key(self) -> &'static str {
        self.into()
    }
}
