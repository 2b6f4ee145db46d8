use noughts_rules::{Point, Value};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub cell: Point,
    pub reason: Reason,
    /// The other cells that the reason is about.
    pub about: Vec<Point>,
    /// The position's value, if proved.
    pub value: Option<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Wins,
    Blocks,
    /// It makes two threats at once.
    Forks,
    ForcesWin,
    StopsFork,
    /// It makes a threat, and blocking that leaves the opponent no time for a fork.
    OutrunsFork,
    /// It wins one of the boards within the board.
    TakesBoard,
    /// Some other move would lose by the opponent's reply at the latest, and this one does not.
    AvoidsLoss,
    /// Every move loses by itself.
    NoSafeMove,
    /// It is the one legal move.
    NoChoice,
    /// Every other move is proved to lose.
    OnlyMove,
    /// It is the best found, with no simple reason.
    Best,
}

impl Reason {
    /// The name that the page's markup gives this reason.
    pub fn key(self) -> &'static str {
        match self {
            Self::Wins => "wins",
            Self::Blocks => "blocks",
            Self::Forks => "forks",
            Self::ForcesWin => "forces-win",
            Self::StopsFork => "stops-fork",
            Self::OutrunsFork => "outruns-fork",
            Self::TakesBoard => "takes-board",
            Self::AvoidsLoss => "avoids-loss",
            Self::NoSafeMove => "no-safe-move",
            Self::NoChoice => "no-choice",
            Self::OnlyMove => "only-move",
            Self::Best => "none",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Values {
    /// For every legal move: the value of playing it, and the winner's moves to the end.
    Solved(Vec<(Point, (Value, usize))>),
    /// The likeliest moves, best first, each with its value if that is proved.
    Estimated(Vec<(Point, Option<Value>)>),
}
