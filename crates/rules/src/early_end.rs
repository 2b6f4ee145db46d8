use super::{Outcome, Player};
use serde::{Deserialize, Serialize};

/// How a game ended while there were still moves to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EarlyEnd {
    /// This side gave up.
    Resigned(Player),
    /// This side's clock ran out.
    OutOfTime(Player),
    /// Both agreed to a draw.
    Agreed,
}

impl EarlyEnd {
    /// What a bare result means, where the board does not show it.
    pub fn behind(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won(winner) => Self::Resigned(winner.other()),
            Outcome::Draw => Self::Agreed,
        }
    }

    pub fn loser(self) -> Option<Player> {
        match self {
            Self::Resigned(loser) | Self::OutOfTime(loser) => Some(loser),
            Self::Agreed => None,
        }
    }

    pub fn outcome(self) -> Outcome {
        self.loser().map_or(Outcome::Draw, |loser| Outcome::Won(loser.other()))
    }
}
