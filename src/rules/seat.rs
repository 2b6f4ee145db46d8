use serde::{Deserialize, Serialize};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Best => "best",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.key() == key)
    }
}

/// Who plays one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Seat {
    Human,
    Computer(Level),
}

impl Seat {
    pub fn key(self) -> &'static str {
        self.level().map_or("human", Level::key)
    }

    pub fn from_key(key: &str) -> Option<Self> {
        if key == "human" { Some(Self::Human) } else { Level::from_key(key).map(Self::Computer) }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Computer(level) => Some(level),
        }
    }
}
