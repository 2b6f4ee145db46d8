use super::{MoveError, Player, RulesetError, SetupError, Variant, text::printable};
use serde::{Deserialize, Serialize};
use std::{error::Error, fmt};

/// Why game text was refused. It displays as a sentence that names the move or key, and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError(Refusal);

/// A [`TextError`] as plain data, for any language to word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The text is over the limit of 16 kB.
    TooLong,
    /// It has no known key, and nothing that looks like a game: `utm_source=x`.
    NoGame,
    /// It is an address, with no game text after a `#`.
    OtherSite,
    /// Its end is missing.
    CutOff,
    /// It has no known key, but this one seems meant for one: `move=a1b1`.
    UnknownKey(Excerpt),
    /// This key has two different values.
    Twice(String),
    BadValue {
        key: String,
        value: Excerpt,
        wanted: Wanted,
    },
    Ruleset(RulesetError),
    Setup(SetupError),
    /// A word outside the list of moves.
    NotACell(Excerpt),
    /// A number among the moves that does not count them rightly.
    WrongNumber(Excerpt),
    Move {
        /// The number written before the move if `numbered`, or else its place in the list.
        number: usize,
        numbered: bool,
        word: Excerpt,
        fault: MoveFault,
    },
}

/// What a key's value should have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wanted {
    Size,
    Length,
    Rule,
    Seat,
    Turn,
    /// One of SGF's two letters for the sides.
    Colour,
    PuzzleLength,
}

/// What is wrong with one word in a list of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveFault {
    NotACell,
    /// It is listed for this side, on the other's turn.
    OutOfTurn(Player),
    Illegal(MoveError),
}

/// Some of the player's text, shortened and cleaned so that a message stays one readable line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Excerpt(String);

impl From<&str> for Excerpt {
    fn from(text: &str) -> Self {
        const SHOWN: usize = 20;
        let shown = printable(&text.chars().take(SHOWN).collect::<String>());
        Self(shown + if text.chars().nth(SHOWN).is_some() { "..." } else { "" })
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl TextError {
    /// The cause, as plain data.
    pub fn refusal(&self) -> &Refusal {
        &self.0
    }

    /// The error for a key whose value is not what is `wanted`.
    pub fn bad_value(key: &str, value: &str, wanted: Wanted) -> Self {
        Self(Refusal::BadValue { key: key.into(), value: value.into(), wanted })
    }
}

impl From<Refusal> for TextError {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NOT_A_CELL: &str = "is not a cell such as b2";
        match &self.0 {
            Refusal::TooLong => f.write_str("the text is longer than the limit of 16 kB"),
            Refusal::NoGame => f.write_str("the text holds no game"),
            Refusal::OtherSite => f.write_str("that site's links cannot be read, or this one holds no game: only Noughts and gomocalc.com links, and lists of moves, are read"),
            Refusal::CutOff => f.write_str("the text is cut off before its end"),
            Refusal::UnknownKey(key) => write!(f, "\"{key}\" is not a key such as board or moves"),
            Refusal::Twice(key) => write!(f, "{key} is given twice"),
            Refusal::BadValue { key, value, wanted } => {
                let wanted = match wanted {
                    Wanted::Size => "a size such as 15x15",
                    Wanted::Length => "a number from 3 to 8",
                    Wanted::Rule => &format!("one of {}", Variant::keys()),
                    Wanted::Turn => "x or o",
                    Wanted::Colour => "B or W",
                    Wanted::Seat => "human, beginner, easy, medium, hard, best or buddy",
                    Wanted::PuzzleLength => "1, 2, 3, 4, fours or stop",
                };
                write!(f, "{key} must be {wanted}, not \"{value}\"")
            }
            Refusal::Ruleset(cause) => cause.fmt(f),
            Refusal::Setup(cause) => cause.fmt(f),
            Refusal::NotACell(word) => write!(f, "\"{word}\" {NOT_A_CELL}"),
            Refusal::WrongNumber(word) => {
                write!(f, "the move number \"{word}\" does not fit: a move is missing or extra")
            }
            Refusal::Move { number, numbered, word, fault } => {
                write!(f, "move {number}: ")?;
                match fault {
                    MoveFault::NotACell => write!(f, "\"{word}\" {NOT_A_CELL}"),
                    MoveFault::OutOfTurn(side) => {
                        write!(f, "{word} is listed for {side}, but it is {}'s turn", side.other())
                    }
                    // A written number may cover two moves, and this cause names neither.
                    MoveFault::Illegal(cause @ MoveError::GameOver) if *numbered => {
                        write!(f, "{cause} before {word}")
                    }
                    MoveFault::Illegal(cause) => cause.fmt(f),
                }
            }
        }
    }
}

impl Error for TextError {}
