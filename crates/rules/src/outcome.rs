use super::Player;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// This player won.
    Won(Player),
    /// It ended with no winner.
    Draw,
}

impl Outcome {
    /// The same, as one side sees it.
    pub fn value_for(self, player: Player) -> Value {
        match self {
            Self::Draw => Value::Draw,
            Self::Won(winner) if winner == player => Value::Win,
            Self::Won(_) => Value::Loss,
        }
    }
}

/// A win, a draw or a loss, for one side: a game's result, or what perfect play leads to.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Value {
    Loss,
    Draw,
    Win,
}

impl Value {
    pub const ALL: [Self; 3] = [Self::Loss, Self::Draw, Self::Win];

    /// The same, for the other side.
    #[must_use]
    pub fn flipped(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }

    pub fn key(self) -> &'static str {
        self.into()
    }
}
