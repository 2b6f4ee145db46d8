//! Games and cells in saves and worker messages: as text, read strictly.

use super::{ByPlayer, Game, Player, Point, Ruleset, Setup, Size, Variant};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

impl Game {
    /// Reads exactly what `to_string` writes, replaying every move through the rules.
    pub fn from_written(text: &str) -> Option<Self> {
        let mut head = text;
        let [moves, turn, o, x, rule] =
            ["&moves=", "&turn=", "&seto=", "&setx=", "&rule="].map(|key| {
                let value;
                (head, value) = head.split_once(key)?;
                Some(value)
            });
        let (sides, length) = head.strip_prefix("board=")?.split_once("&win=")?;
        let (width, height) = sides.split_once('x')?;
        let [width, height, length] = [width, height, length].map(|number| number.parse().ok());
        let size = Size { width: width?, height: height?, length: length? };
        let ruleset = Ruleset::of(Variant::from_key(rule.unwrap_or("free"))?, size).ok()?;
        let marks = ByPlayer { x: cells(x)?, o: cells(o)? };
        let setup = Setup { marks, turn: Player::from_key(turn.unwrap_or("x"))? };
        let mut game = Self::set_up(ruleset, setup).ok()?;
        cells(moves)?.into_iter().try_for_each(|point| game.play(point)).ok()?;
        Some(game)
    }
}

fn cells(list: Option<&str>) -> Option<Vec<Point>> {
    let (mut rest, mut cells) = (list.unwrap_or_default(), Vec::new());
    while !rest.is_empty() {
        let digits = rest.bytes().skip(1).take_while(u8::is_ascii_digit).count();
        let cell;
        (cell, rest) = rest.split_at_checked(1 + digits)?;
        cells.push(cell.parse().ok()?);
    }
    Some(cells)
}

/// Game text with every move, then `&undone=N` if the last N have been taken back.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.history().len() - self.moves().len() {
            0 => serializer.collect_str(self),
            undone => {
                serializer.collect_str(&format_args!("{}&undone={undone}", self.at(usize::MAX)))
            }
        }
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let read = || {
            let (whole, undone) = text.split_once("&undone=").unwrap_or((&text, "0"));
            let mut game = Self::from_written(whole)?;
            for _ in 0..undone.parse::<usize>().ok()? {
                game.undo()?;
            }
            Some(game)
        };
        read().ok_or_else(|| D::Error::custom("not a legal game"))
    }
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Point {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

/// As the text of an empty game.
impl Serialize for Ruleset {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Game::new(*self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Ruleset {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Game::deserialize(deserializer)?.ruleset())
    }
}

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key())
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_key(&String::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("no such game"))
    }
}
