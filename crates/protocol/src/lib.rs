//! What the page asks the worker, and what comes back. Plain data, so the page links no engine.

mod files;
mod hint;
mod packed;
mod puzzle;
mod puzzle_kind;
mod review;
mod study;

pub use files::{
    EncodingFault, FileError, FileRemark, FileReply, FileRequest, MAX_DEPTH, MAX_FILE_BYTES,
    OpenedFile, fits_psq, is_too_large, may_be_a_file,
};
pub use hint::{Hint, Reason, Values};
pub use packed::PackedGame;
pub use puzzle::{Compose, Daily, DailySize, Day, Goal, Puzzle, PuzzleFault};
pub use puzzle_kind::{PuzzleKind, puzzle_home};
pub use review::{Judgement, Note, Praise, Review, Summary};
pub use study::{Candidate, Swap2Step, round_ms};

use noughts_rules::{Game, Player, Point, Strength};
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
    Compose(Compose),
    Daily(Daily),
    /// Whether a puzzle from a link is what it claims to be, and whether it is a daily one of today.
    Verify(Puzzle, Day),
    /// The reply to the solver's latest move. The game is the puzzle's, with the moves tried since.
    Defend(Puzzle, Game),
    /// A move that solves the puzzle from this point of an attempt.
    PuzzleHint(Puzzle, Game),
    /// This side's proved mistakes in a finished game, as puzzles.
    Mistakes(Game, Player),
    /// The best three moves, in this round of thinking, from 0.
    Candidates(Game, u32),
    /// A quick look at one position.
    Judge(Game),
    /// The next step of Swap2 on a board of up to five stones, at a strength, from a seed.
    Swap2(Game, Strength, u64),
}

impl Question {
    /// Whether the answer takes over a second, which is too long for a newer question to wait.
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
    /// The puzzle, and which daily one it is, if any.
    Puzzle(Result<(Puzzle, Option<Daily>), PuzzleFault>),
    /// The reply, and whether it refutes the attempt.
    Defence(Point, bool),
    /// At most two, the plainest first.
    Mistakes(Vec<Puzzle>),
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
