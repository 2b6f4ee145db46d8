//! Game text and links: `board=15x15&win=5&rule=exact&moves=h8i9h9&o=hard`.

use super::{
    address::{blame_site, game_text},
    fields::Fields,
    move_list::{self, split_result},
    normalise::normalise,
    tokens::{Token, split_size, starts_with_cell, tokens},
};
use crate::{
    ByPlayer, EarlyEnd, Game, Level, Outcome, Player, Point, Refusal, Ruleset, Setup, Size,
    TextError, Variant, Wanted,
};
use std::{fmt, str::FromStr};

/// A game and who plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub game: Game,
    /// The computer's level on each side that it plays.
    pub levels: ByPlayer<Option<Level>>,
    /// Set if the text gives a result that its board does not show.
    pub early_end: Option<EarlyEnd>,
}

impl Link {
    pub fn new(game: Game, levels: ByPlayer<Option<Level>>) -> Self {
        Self { game, levels, early_end: None }
    }

    /// Reads a link or game text. Moves typed with no size and no `moves=` are played on `default`.
    pub fn read(text: &str, default: Ruleset) -> Result<Self, TextError> {
        let (fields, game) = read(text, default)?;
        let levels =
            ByPlayer { x: read_level(&fields, Player::X)?, o: read_level(&fields, Player::O)? };
        let is_going = game.position().outcome().is_none() && !game.position().is_empty();
        Ok(Self { game, levels, early_end: read_early_end(&fields)?.filter(|_| is_going) })
    }
}

impl FromStr for Game {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let (fields, game) = read(text, Ruleset::CLASSIC)?;
        // Seats are no part of a game, but `x=b2 o=a1` must not pass for the empty board.
        for player in Player::BOTH {
            if fields.get(player.key()).is_ok_and(|value| value.is_some_and(starts_with_cell)) {
                read_level(&fields, player)?;
            }
        }
        Ok(game)
    }
}

/// The value of a key that is not part of the game itself, in lower case. The text may be cut off.
pub fn link_value(text: &str, key: &str) -> Result<Option<String>, TextError> {
    Ok(Fields::read(&game_text(&normalise(text)?.text)?).get(key)?.map(str::to_owned))
}

/// The sender's name, as it was written.
pub fn link_name(text: &str) -> Option<String> {
    normalise(text).ok()?.name
}

fn read(text: &str, default: Ruleset) -> Result<(Fields, Game), TextError> {
    let text = normalise(text)?.text;
    let fields = Fields::read(&game_text(&text)?);
    let game = read_game(&fields, if fields.is_bare() { default } else { Ruleset::CLASSIC });
    Ok((fields, game.map_err(|error| blame_site(&text, error))?))
}

fn read_early_end(fields: &Fields) -> Result<Option<EarlyEnd>, TextError> {
    let result_in = |key: &str| split_result(fields.get(key).ok()??).1;
    Ok(match result_in("moves").or(result_in("result")).map(EarlyEnd::behind) {
        Some(EarlyEnd::Resigned(loser)) if fields.get("ending")? == Some("time") => {
            Some(EarlyEnd::OutOfTime(loser))
        }
        early_end => early_end,
    })
}

fn read_level(fields: &Fields, player: Player) -> Result<Option<Level>, TextError> {
    let value = fields.get(player.key())?.filter(|&value| value != "human");
    let refuse = |value: &str| TextError::bad_value(player.key(), value, Wanted::Seat);
    value.map(|value| value.parse().map_err(|_| refuse(value))).transpose()
}

fn read_game(fields: &Fields, default: Ruleset) -> Result<Game, TextError> {
    fields.check_whole()?;
    let start = Game::set_up(read_ruleset(fields, default)?, read_setup(fields)?);
    let (moves, _) = split_result(fields.get("moves")?.unwrap_or(""));
    move_list::play(start.map_err(Refusal::Setup)?, moves)
}

fn read_setup(fields: &Fields) -> Result<Setup, TextError> {
    let cells = |key: &str| -> Result<Vec<Point>, TextError> {
        let cell = |token: Token| match token {
            Token::Word(word) | Token::Number { digits: word, .. } => Some(word.parse()),
            _ => None,
        };
        tokens(fields.get(key)?.unwrap_or("")).filter_map(cell).collect()
    };
    let turn = fields.get("turn")?.map(|value| {
        Player::from_key(value).ok_or_else(|| TextError::bad_value("turn", value, Wanted::Turn))
    });
    Ok(Setup::new(ByPlayer { x: cells("setx")?, o: cells("seto")? }, turn.transpose()?))
}

fn read_ruleset(fields: &Fields, default: Ruleset) -> Result<Ruleset, TextError> {
    let sides = fields.get("board")?.map(|value| match split_size(value) {
        Some((sides, "")) => Ok(sides),
        _ => Err(TextError::bad_value("board", value, Wanted::Size)),
    });
    // A list of moves that names the size of the board in use is for that board, rule and all.
    let sides = sides
        .transpose()?
        .filter(|&sides| sides != (default.width(), default.height()) || fields.has("rule"));
    let length = fields
        .get("win")?
        .map(|value| value.parse().map_err(|_| TextError::bad_value("win", value, Wanted::Length)));
    let length = length.transpose()?;
    let variant = match fields.get("rule")? {
        None if sides.is_some() => Variant::Free,
        None => default.variant(),
        Some(value) => Variant::from_key(&value.replace('è', "e"))
            .ok_or_else(|| TextError::bad_value("rule", value, Wanted::Rule))?,
    };
    let usual = usual_size(variant, sides, default);
    let size = Size { length: length.unwrap_or(usual.length), ..usual };
    Ruleset::of(variant, size).map_err(|cause| Refusal::Ruleset(cause).into())
}

/// The board of a text that names this game, perhaps these sides, and no length.
fn usual_size(variant: Variant, sides: Option<(usize, usize)>, default: Ruleset) -> Size {
    match (sides, variant.boards().own()) {
        (Some((width, height)), None) => Size { width, height, length: width.min(height).min(5) },
        (Some((width, height)), Some(own)) => {
            Size { width, height, length: own.length.min(width.max(height)) }
        }
        (None, Some(own)) if variant != default.variant() => own,
        (None, _) => default.size(),
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.game.fmt(f)?;
        for player in Player::BOTH {
            if let Some(level) = self.levels[player] {
                write!(f, "&{}={}", player.key(), level.key())?;
            }
        }
        f.write_str(match self.early_end.map(EarlyEnd::outcome) {
            Some(Outcome::Won(Player::X)) => "&result=1-0",
            Some(Outcome::Won(Player::O)) => "&result=0-1",
            Some(Outcome::Draw) => "&result=0.5-0.5",
            None => "",
        })?;
        f.write_str(if let Some(EarlyEnd::OutOfTime(_)) = self.early_end {
            "&ending=time"
        } else {
            ""
        })
    }
}
