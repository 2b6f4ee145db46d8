//! A message as a link: `moves-in-room=ROOM.MESSAGE.v1`.

use super::{Rejection, secret::Secret};
use crate::Id;
use percent_encoding::percent_decode_str;
use std::fmt;

/// The key starts with `moves`, so that a release from before rooms shows an error. It would ignore
/// any other key.
const KEY: &str = "moves-in-room=";
/// It comes last, so that a link which is cut off is noticed.
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RoomLink {
    pub(super) room: Id,
    /// Only an invitation holds it. A later link is of no use to anyone outside the room.
    pub(super) secret: Option<Secret>,
    pub(super) sealed: String,
}

impl RoomLink {
    /// Finds the link in an address or a pasted message. `None` if the text has no such link.
    pub fn find(text: &str) -> Option<Result<Self, Rejection>> {
        let text = percent_decode_str(text).decode_utf8_lossy();
        let (_, rest) = text.split_once(KEY).filter(|(before, _)| !before.ends_with('&'))?;
        let is_outside = |c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c);
        let value = rest.split(is_outside).next().unwrap_or_default();
        Some(Self::read(value.trim_end_matches(['-', '_', '.'])))
    }

    fn read(value: &str) -> Result<Self, Rejection> {
        let parts: Vec<&str> = value.split('.').collect();
        let version = parts.last().and_then(|last| last.strip_prefix('v')?.parse::<u32>().ok());
        match (&parts[..], version) {
            ([room, sealed, _], Some(VERSION)) => {
                let secret = Secret::try_from(room.to_string()).ok();
                let room = secret.map(Secret::name).or(room.parse().ok());
                Ok(Self { room: room.ok_or(Rejection::Damaged)?, secret, sealed: (*sealed).into() })
            }
            ([_, _, _, ..], Some(later)) if later > VERSION => Err(Rejection::Newer),
            _ => Err(Rejection::Damaged),
        }
    }

    pub fn is_invitation(&self) -> bool {
        self.secret.is_some()
    }

    pub fn sealed(&self) -> &str {
        &self.sealed
    }
}

impl fmt::Display for RoomLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let room = self.secret.map_or(String::from(self.room), String::from);
        write!(f, "{KEY}{room}.{}.v{VERSION}", self.sealed)
    }
}
