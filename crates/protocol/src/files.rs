//! Other programs' files. The worker reads and writes them, so the page links no reader.

use super::PackedGame;
use noughts_rules::{Excerpt, Game, Player, Refusal, TextError, Variant};
use serde::{Deserialize, Serialize};

/// The limit of 1 MB counts characters, so that a file stays within it in any encoding.
const MAX_FILE_CHARS: usize = 1 << 20;
/// A file larger than this is over the limit in every encoding, and is refused unread.
pub const MAX_FILE_BYTES: usize = 4 * MAX_FILE_CHARS;
/// How deep SGF's brackets may nest. A branch at every move of a full 20×20 board takes 400.
pub const MAX_DEPTH: usize = 500;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FileRequest {
    /// Reads the file of this name, which is posted beside the request.
    Read(String),
    ReadPasted(String),
    WriteSgf(Vec<PackedGame>),
    WritePsq(Game),
    Draw {
        game: Game,
        stones: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FileReply {
    Read(Result<OpenedFile, FileError>),
    /// The pasted text is in no file format. It may still be a link or a list of moves.
    NotAFile,
    Written(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenedFile {
    /// There is at least one.
    pub games: Vec<PackedGame>,
    pub remarks: Vec<FileRemark>,
}

/// What the player must know about a file that did open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum FileRemark {
    #[error("{0}, so some of its text is garbled")]
    Garbled(EncodingFault),
    /// What the file calls its rule, and the one that was used.
    #[error("the rule \"{0}\" is not known, so the game is read as {rule}", rule = .1.key())]
    UnknownRule(Excerpt, Variant),
}

/// Why a file's bytes did not decode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum EncodingFault {
    #[error("the file names no encoding, and is not UTF-8")]
    Unnamed,
    #[error("the file cannot be decoded in the encoding that it names, {0}")]
    Wrong(Excerpt),
}

pub fn is_too_large(text: &str) -> bool {
    text.len() > MAX_FILE_CHARS && text.chars().count() > MAX_FILE_CHARS
}

/// SGF and PlayOK text have square brackets, and psq has its header.
pub fn may_be_a_file(text: &str) -> bool {
    text.contains('[') || text.to_ascii_lowercase().contains("piskvorky")
}

/// Whether psq can hold this game: five in a row, with any set-up that moves could have made.
pub fn fits_psq(game: &Game) -> bool {
    let (ruleset, setup) = (game.ruleset(), game.setup());
    ruleset.is_five_in_a_row()
        && setup.marks.x.len() == setup.marks.o.len() + usize::from(setup.turn == Player::O)
}

const KINDS_READ: &str = "SGF, psq, PlayOK text and game text are read";

/// Why a file was refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum FileError {
    #[error("the file is too large: the limit is 1 MB")]
    TooLarge,
    #[error("the variations are nested too deep: over {MAX_DEPTH}")]
    TooDeep,
    #[error("the file is empty, or holds no game")]
    Empty,
    /// The bare name of a kind of file that is not read: `bdt` or `RenLib`.
    #[error("this is a {0} file, and only {KINDS_READ}")]
    OtherKind(String),
    #[error("this is no known kind of game record: only {KINDS_READ}")]
    Unknown,
    #[error("this looks like Go, not five in a row")]
    LooksLikeGo,
    #[error("this is a record of another game: chess")]
    Chess,
    /// What the file calls it: `GM[11]`.
    #[error("this is a record of another game: {0}")]
    OtherGame(Excerpt),
    #[error("{0}, so its moves cannot be told from its text")]
    Undecoded(EncodingFault),
    #[error("the file is cut off before its end")]
    CutOff,
    /// Lines count from 1.
    #[error("line {line} is malformed")]
    Malformed { line: usize },
    #[error("marks are added or removed among the moves, not only before them")]
    MarksAmongMoves,
    #[error("{}{}", which_game(.number), TextError::from(.refusal.clone()))]
    InGame {
        /// From 1, when the file holds several games.
        number: Option<usize>,
        refusal: Refusal,
    },
}

fn which_game(number: &Option<usize>) -> String {
    number.map(|number| format!("game {number}: ")).unwrap_or_default()
}

impl FileError {
    /// Says which of `count` games is at fault.
    pub fn in_game(self, index: usize, count: usize) -> Self {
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
