use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};

/// How well the computer plays.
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
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Best];

    /// The name in links and on the command line.
    pub fn key(self) -> &'static str {
        self.into()
    }
}
