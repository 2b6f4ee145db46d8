//! Why a file was refused.

use super::MAX_DEPTH;
use noughts_rules::{Excerpt, Refusal, TextError};
use std::{error::Error, fmt};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    TooLarge,
    TooDeep,
    /// It holds no game at all.
    Empty,
    /// The bare name of a kind of file that is not read: `bdt`, `RenLib`, `PNG`.
    OtherKind(&'static str),
    Unknown,
    LooksLikeGo,
    Chess,
    /// What the file calls it: `GM[11]`.
    OtherGame(Excerpt),
    CutOff,
    /// Lines count from 1.
    Malformed {
        line: usize,
    },
    /// Marks are added or removed once play has begun, or in a variation.
    MarksAmongMoves,
    InGame {
        /// From 1, when the file holds several games.
        number: Option<usize>,
        refusal: Refusal,
    },
}

impl FileError {
    /// Says which of `count` games is at fault.
    pub(super) fn in_game(self, index: usize, count: usize) -> Self {
        match self {
            Self::InGame { refusal, .. } if count > 1 => {
                Self::InGame { number: Some(index + 1), refusal }
            }
            other => other,
        }
    }
}

impl From<Refusal> for FileError {
    fn from(refusal: Refusal) -> Self {
        Self::InGame { number: None, refusal }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const READ: &str = "SGF, psq, PlayOK text and game text are read";
        match self {
            Self::TooLarge => f.write_str("the file is too large: the limit is 1 MB"),
            Self::TooDeep => write!(f, "the variations are nested too deep: over {MAX_DEPTH}"),
            Self::Empty => f.write_str("the file is empty, or holds no game"),
            Self::OtherKind(kind) => write!(f, "this is a {kind} file, and only {READ}"),
            Self::Unknown => write!(f, "this is no known kind of game record: only {READ}"),
            Self::LooksLikeGo => f.write_str("this looks like Go, not five in a row"),
            Self::Chess => f.write_str("this is a record of another game: chess"),
            Self::OtherGame(game) => write!(f, "this is a record of another game: {game}"),
            Self::CutOff => f.write_str("the file is cut off before its end"),
            Self::Malformed { line } => write!(f, "line {line} is malformed"),
            Self::MarksAmongMoves => {
                f.write_str("marks are added or removed among the moves, not only before them")
            }
            Self::InGame { number, refusal } => {
                if let Some(number) = number {
                    write!(f, "game {number}: ")?;
                }
                TextError::from(refusal.clone()).fmt(f)
            }
        }
    }
}

impl Error for FileError {}
