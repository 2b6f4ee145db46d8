use noughts_rules::{Point, Value};
use serde::{Deserialize, Serialize};

/// One position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// Only when proved.
    pub value: Option<Value>,
    /// A guess at the chance of winning, in percent.
    pub chance: u32,
    pub best: Option<Point>,
}

/// One move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Note {
    /// Nothing is proved against it.
    Plain,
    /// After it the opponent could force a win, and before it that was not proved.
    Mistake,
    /// It gave up a proved win.
    MissedWin,
    /// It left a proved win for a position that is not proved.
    RiskedWin,
    /// It passed over a win in one, for a slower win.
    DelayedWin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Summary {
    /// One mistake decided the game.
    Decided,
    LostFromStart,
    /// A draw in which every move is proved right.
    Perfect,
    Undecided,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// One for each position, from the start of the game on.
    pub judgements: Vec<Judgement>,
    /// One for each move.
    pub notes: Vec<Note>,
    pub summary: Summary,
    /// The number of moves on the board when the review opens. If `Decided`, the last is the mistake.
    pub opens_at: usize,
}
