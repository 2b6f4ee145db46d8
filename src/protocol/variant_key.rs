//! A game's name in a message: its key.

use crate::rules::Variant;
use serde::{Deserialize, Deserializer, Serializer, de::Error};

pub fn serialize<S: Serializer>(variant: &Variant, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(variant.key())
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Variant, D::Error> {
    Variant::from_key(&String::deserialize(deserializer)?)
        .ok_or_else(|| D::Error::custom("no such game"))
}

/// A tab saved by an earlier release may be waiting for a puzzle, and name no game.
pub fn absent() -> Variant {
    Variant::Free
}
