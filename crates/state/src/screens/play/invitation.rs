//! The link that one player sends to the other, which docs/game-text.md describes.

use crate::{Face, Id, Person};
use noughts_rules::{
    Game, Player,
    text::{link_name, link_value},
};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub id: Id,
    pub game: Game,
    pub sender: Person,
    pub senders_side: Player,
    /// The receiver's token, once they have sent a link themselves.
    pub receiver: Option<Id>,
}

impl Invitation {
    /// `None` for a plain link. `game` is what the same text reads as.
    pub fn read(text: &str, game: &Game) -> Option<Self> {
        let value = |key: &str| link_value(text, key).ok().flatten();
        let id = |key: &str| value(key)?.parse::<Id>().ok();
        let face = value("face").and_then(|key| key.parse().ok());
        let mut sender = Person::new(id("by")?, 0, face.unwrap_or(Face::Owl));
        sender.rename(&link_name(text).unwrap_or_default());
        Some(Self {
            id: id("gid")?,
            game: game.clone(),
            sender,
            senders_side: Player::from_key(&value("side")?)?,
            receiver: id("to"),
        })
    }
}

/// It opens with `gid` and closes with `end`, so a cut anywhere is noticed.
impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, game, sender, senders_side, receiver } = self;
        write!(f, "gid={id}&side={}&by={}", senders_side.key(), sender.token)?;
        if let Some(token) = receiver {
            write!(f, "&to={token}")?;
        }
        if let Some(name) = sender.name() {
            write!(f, "&name={}", utf8_percent_encode(name, NON_ALPHANUMERIC))?;
        }
        write!(f, "&face={}&{game}&end=1", sender.face.key())
    }
}
