//! Game text and links: `board=15x15&win=5&rule=exact&moves=h8i9h9&o=hard`.

use super::{
    address::game_text,
    characters::decode,
    fields::Fields,
    keys::free_text,
    move_list,
    tokens::{split_size, starts_with_cell},
};
use crate::rules::{ByPlayer, Game, Player, Refusal, Rule, Ruleset, Seat, TextError, Wanted};
use std::{fmt, str::FromStr};

/// A game and who plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub game: Game,
    pub seats: ByPlayer<Seat>,
}

impl Link {
    /// Reads a link or game text. Moves typed with no size and no `moves=` are played on `default`.
    pub fn read(text: &str, default: Ruleset) -> Result<Self, TextError> {
        let fields = Fields::read(&game_text(text)?);
        let game = read_game(&fields, if fields.is_bare() { default } else { Ruleset::CLASSIC })?;
        let seats =
            ByPlayer { x: read_seat(&fields, Player::X)?, o: read_seat(&fields, Player::O)? };
        Ok(Self { game, seats })
    }
}

impl FromStr for Game {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let fields = Fields::read(&game_text(text)?);
        // Seats are no part of a game, but `x=b2 o=a1` must not pass for the empty board.
        for player in Player::BOTH {
            if fields.get(player.key()).is_ok_and(|value| value.is_some_and(starts_with_cell)) {
                read_seat(&fields, player)?;
            }
        }
        read_game(&fields, Ruleset::CLASSIC)
    }
}

/// The value of a key that is not part of the game itself, in lower case. The text may be cut off.
pub fn link_value(text: &str, key: &str) -> Result<Option<String>, TextError> {
    Ok(Fields::read(&game_text(text)?).get(key)?.map(str::to_owned))
}

/// The value of a key as it was written, percent-decoded: for a player's name.
pub fn link_text(text: &str, key: &str) -> Option<String> {
    let text = game_text(text).ok()?;
    free_text(&text, key).map(|value| decode(&text[value]))
}

fn read_seat(fields: &Fields, player: Player) -> Result<Seat, TextError> {
    let Some(value) = fields.get(player.key())? else { return Ok(Seat::Human) };
    Seat::from_key(value).ok_or_else(|| TextError::bad_value(player.key(), value, Wanted::Seat))
}

fn read_game(fields: &Fields, default: Ruleset) -> Result<Game, TextError> {
    fields.check_whole()?;
    move_list::play(read_ruleset(fields, default)?, fields.get("moves")?.unwrap_or(""))
}

fn read_ruleset(fields: &Fields, default: Ruleset) -> Result<Ruleset, TextError> {
    let (width, height, usual_length, usual_rule) = match fields.get("board")? {
        None => (default.width(), default.height(), default.length(), default.rule()),
        Some(value) => match split_size(value) {
            Some(((width, height), "")) => (width, height, width.min(height).min(5), Rule::Free),
            _ => return Err(TextError::bad_value("board", value, Wanted::Size)),
        },
    };
    let length = match fields.get("win")? {
        None => usual_length,
        Some(value) => {
            value.parse().map_err(|_| TextError::bad_value("win", value, Wanted::Length))?
        }
    };
    let rule = match fields.get("rule")? {
        None => usual_rule,
        Some("free") => Rule::Free,
        Some("exact") => Rule::Exact,
        Some(value) => return Err(TextError::bad_value("rule", value, Wanted::Rule)),
    };
    Ruleset::new(width, height, length, rule).map_err(|cause| Refusal::Ruleset(cause).into())
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.game.fmt(f)?;
        for player in Player::BOTH {
            if self.seats[player] != Seat::Human {
                write!(f, "&{}={}", player.key(), self.seats[player].key())?;
            }
        }
        Ok(())
    }
}
