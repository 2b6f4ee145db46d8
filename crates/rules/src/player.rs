use serde::{Deserialize, Serialize};

/// One of the two marks. X moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    /// Crosses.
    X,
    /// Noughts.
    O,
}

impl Player {
    /// X, then O.
    pub const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// Whose turn it is after this many moves from an empty board. `Game::side_after` allows for a set-up.
    pub fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::X } else { Self::O }
    }

    /// The lower-case name that links, JSON and the page's attributes use.
    pub fn key(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::O => "o",
        }
    }

    /// The player with this [`Self::key`].
    pub fn from_key(key: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|player| player.key() == key)
    }
}
