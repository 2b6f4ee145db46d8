use std::fmt;

/// One of the two marks. X moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Crosses.
    X,
    /// Noughts.
    O,
}

impl Player {
    #[doc(hidden)]
    pub const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// Whose turn it is after this many moves.
    #[doc(hidden)]
    pub fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) { Self::X } else { Self::O }
    }

    /// The lower-case name that links, JSON and the page's attributes use.
    #[doc(hidden)]
    pub fn key(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::O => "o",
        }
    }

    #[doc(hidden)]
    pub fn from_key(key: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|player| player.key() == key)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}
