//! What the page asks the worker, and what comes back. Plain data, so the page links no engine.

mod files;
mod hint;
mod packed;
mod puzzle;
mod review;
mod study;

pub use files::{
    EncodingFault, FileError, FileRemark, FileReply, FileRequest, MAX_DEPTH, MAX_FILE_BYTES,
    OpenedFile, fits_psq, is_too_large, may_be_a_file,
};
pub use hint::{Hint, Reason, Values};
pub use packed::PackedGame;
pub use puzzle::{Day, Difficulty, Goal, Puzzle, PuzzleFault, has_own_puzzles, puzzle_board};
pub use review::{Judgement, Note, Praise, Review, Summary};
pub use study::{Candidate, Swap2Step, round_ms};

use noughts_rules::{Game, Point, Strength, Variant};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// The computer's move at a strength, from a seed.
    Move(Game, Strength, u64),
    /// The same on a clock, which leaves it this many milliseconds.
    TimedMove(Game, Strength, u64, u32),
    /// A judgement to accept or decline a draw by.
    DrawOffer(Game),
    Hint(Game),
    Values(Game),
    /// The next step of a review, given the positions judged so far, last position first.
    Review(Game, Vec<Judgement>),
    /// The next move of a forced win that is being shown, for either side.
    Why(Game),
    /// A new puzzle, from a seed: of this game if it has its own, or else of lines.
    Compose(Difficulty, u64, Variant),
    Daily(Day),
    /// Whether a puzzle from a link is what it claims to be, and whether it is the daily one of today.
    Verify(Puzzle, Day),
    /// The toughest defence, when the attacker has this many moves left.
    Defend(Game, usize),
    /// The best three moves, in this round of thinking, from 0.
    Candidates(Game, u32),
    /// A quick look at one position.
    Judge(Game),
    /// The next step of Swap2 on a board of up to five stones, at a strength, from a seed.
    Swap2(Game, Strength, u64),
}

impl Question {
    /// Whether it takes longer to answer than a player would wait for the next.
    pub fn is_long(&self) -> bool {
        matches!(self, Self::Candidates(_, round) if round_ms(*round) > 1000)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Move(Point),
    Hint(Hint),
    Values(Values),
    Judgement(Judgement),
    Review(Review),
    Why(Hint),
    /// With its day, if it is a daily puzzle.
    Puzzle(Result<(Puzzle, Option<Day>), PuzzleFault>),
    /// The reply, and whether it refutes the attack.
    Defence(Point, bool),
    /// Best first.
    Candidates(Vec<Candidate>),
    Swap2(Swap2Step),
}

/// Everything that the worker posts, as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// It has loaded. Questions posted earlier are lost.
    Ready,
    /// It is still at work, so a slow device is not taken for a dead worker.
    Working,
    Answer(Answer),
    File(FileReply),
    /// The question made no sense.
    Failed,
}
