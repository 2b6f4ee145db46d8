//! Game text: `board=15x15&win=5&rule=exact&moves=h8i9h9`.

use super::{
    Game, Rule, Ruleset, Seat, TextError,
    lexer::{move_words, split_size},
    typed::Typed,
};
use std::{fmt, str::FromStr};

/// Longer text is refused before it is read. A full 20×20 game takes about 1 kB.
pub const MAX_TEXT_BYTES: usize = 16 * 1024;

/// A game and who plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub game: Game,
    /// X's seat, then O's.
    pub seats: [Seat; 2],
}

impl Link {
    /// Reads a link or game text. A bare move list, with no keys, is played on `bare_board`.
    pub fn read(text: &str, bare_board: Ruleset) -> Result<Self, TextError> {
        let typed = split(text)?;
        let seat = |key: &str| match typed.get(key)? {
            None => Ok(Seat::Human),
            Some(value) => Seat::from_key(value).ok_or_else(|| {
                TextError::bad_value(key, value, "human, beginner, easy, medium, hard or best")
            }),
        };
        let game = read_game(&typed, if typed.is_bare() { bare_board } else { Ruleset::CLASSIC })?;
        Ok(Self { game, seats: [seat("x")?, seat("o")?] })
    }
}

impl FromStr for Game {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        read_game(&split(text)?, Ruleset::CLASSIC)
    }
}

fn split(text: &str) -> Result<Typed, TextError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(TextError("the text is longer than the limit of 16 kB".into()));
    }
    Typed::read(text)
}

fn read_game(typed: &Typed, default: Ruleset) -> Result<Game, TextError> {
    let mut game = Game::new(read_ruleset(typed, default)?);
    for (number, word) in (1..).zip(move_words(typed.get("moves")?.unwrap_or(""))) {
        let point = word.parse().map_err(|cause| TextError::at_move(number, &cause))?;
        game.play(point).map_err(|cause| TextError::at_move(number, &cause))?;
    }
    Ok(game)
}

fn read_ruleset(typed: &Typed, default: Ruleset) -> Result<Ruleset, TextError> {
    let (width, height, usual_length, usual_rule) = match typed.get("board")? {
        None => (default.width(), default.height(), default.length(), default.rule()),
        Some(value) => match split_size(value) {
            Some(((width, height), "")) => (width, height, width.min(height).min(5), Rule::Free),
            _ => return Err(TextError::bad_value("board", value, "a size such as 15x15")),
        },
    };
    let length = match typed.get("win")? {
        None => usual_length,
        Some(value) => {
            value.parse().map_err(|_| TextError::bad_value("win", value, "a number from 3 to 8"))?
        }
    };
    let rule = match typed.get("rule")? {
        None => usual_rule,
        Some("free") => Rule::Free,
        Some("exact") => Rule::Exact,
        Some(value) => return Err(TextError::bad_value("rule", value, "free or exact")),
    };
    Ruleset::new(width, height, length, rule).map_err(|cause| TextError(cause.to_string()))
}

/// The value of a key that is not part of the game itself.
pub fn link_value(text: &str, key: &str) -> Result<Option<String>, TextError> {
    Ok(split(text)?.get(key)?.map(str::to_owned))
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ruleset = self.ruleset();
        write!(f, "board={}x{}&win={}", ruleset.width(), ruleset.height(), ruleset.length())?;
        if ruleset.rule() == Rule::Exact {
            f.write_str("&rule=exact")?;
        }
        if !self.moves().is_empty() {
            f.write_str("&moves=")?;
        }
        self.moves().iter().try_for_each(|point| point.fmt(f))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.game.fmt(f)?;
        for (key, seat) in ["x", "o"].into_iter().zip(self.seats) {
            if seat != Seat::Human {
                write!(f, "&{key}={}", seat.key())?;
            }
        }
        Ok(())
    }
}
