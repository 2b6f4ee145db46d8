use super::Judgement;
use noughts_rules::{Player, Point};
use serde::{Deserialize, Serialize};

/// One of the best moves of a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    /// The move, then the play that is expected to follow.
    pub line: Vec<Point>,
    /// What the move is worth to whoever makes it. Its `best` is the move itself.
    pub judgement: Judgement,
    /// A proved win or loss takes the winner at most this many moves, from the position before this one.
    /// Some proofs give no length.
    pub winning_moves: Option<usize>,
}

/// How long round `round` of thinking about a study's position takes. Each doubles the last, up to a limit.
pub fn round_ms(round: u32) -> u32 {
    const FIRST_MS: u32 = 500;
    const MOST_DOUBLINGS: u32 = 7;
    FIRST_MS << round.min(MOST_DOUBLINGS)
}

/// A step of the Swap2 opening.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Swap2Step {
    /// The stones that bring the board to three, or to five.
    Place(Vec<Point>),
    /// Whoever chooses plays this side from now on.
    Take(Player),
}
