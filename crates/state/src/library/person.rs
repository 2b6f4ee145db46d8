use crate::Id;
use noughts_rules::text;
use serde::{Deserialize, Deserializer, Serialize};
use strum::{EnumString, IntoStaticStr};

pub const MAX_NAME_CHARS: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: Id,
    /// Tells them from other people in a backup, and in an older release's links.
    pub(crate) token: Id,
    /// Empty until they choose one. They are "Player `number`" until then.
    #[serde(deserialize_with = "read_name")]
    name: String,
    pub number: u32,
    pub face: Face,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Face {
    Fox,
    Frog,
    Owl,
    Bear,
    Cat,
    Rabbit,
    Panda,
    Pig,
}

impl Person {
    pub(crate) fn new(id: Id, number: u32, face: Face) -> Self {
        Self { id, token: id, name: String::new(), number, face }
    }

    /// The name that they chose, if any of it can be seen.
    pub fn name(&self) -> Option<&str> {
        Some(self.name.as_str()).filter(|name| !name.chars().all(is_blank))
    }

    pub(crate) fn rename(&mut self, typed: &str) {
        self.name = cleaned(typed);
    }
}

/// Keeps as much as fits, without the characters that would break or reorder a sentence.
fn cleaned(typed: &str) -> String {
    let spaced = typed.trim().chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    let kept: String = spaced.filter(|&c| !is_disruptive(c)).take(MAX_NAME_CHARS).collect();
    kept.trim().to_owned()
}

/// A backup may have been edited.
fn read_name<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    String::deserialize(from).map(|name| cleaned(&name))
}

fn is_disruptive(c: char) -> bool {
    text::is_disruptive(c)
        || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{2060}'..='\u{206f}')
}

/// Draws nothing alone. Inside a name these are kept: emoji and several scripts need them.
fn is_blank(c: char) -> bool {
    matches!(c, ' ' | '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}')
        || matches!(c, '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}' | '\u{2800}' | '\u{3164}')
        || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{ffa0}' | '\u{e0000}'..='\u{e0fff}')
}

impl Face {
    pub const ALL: [Self; 8] = [
        Self::Fox,
        Self::Frog,
        Self::Owl,
        Self::Bear,
        Self::Cat,
        Self::Rabbit,
        Self::Panda,
        Self::Pig,
    ];

    /// The name in the catalogue of words.
    pub fn key(self) -> &'static str {
        self.into()
    }
}
