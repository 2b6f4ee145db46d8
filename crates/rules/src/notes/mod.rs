//! What a record says about one position: its comment, its labels, and anything else.
//!
//! They are kept as SGF properties, in SGF's own text, so that one which Noughts does not know is
//! saved just as it was read.

mod markup;
mod result;

pub use markup::{LabelKind, read_point, write_point};

use super::{ByPlayer, Player};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// Properties with nothing between them: `C[Good]LB[hh:A][ih:B]`. A `;` begins a further SGF node
/// that has no move to play.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes(String);

/// One value of one property.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Property<'a> {
    /// Node 0 is that of the move itself.
    pub node: usize,
    pub name: &'a str,
    /// It is still escaped.
    pub value: Cow<'a, str>,
}

/// SGF's letter for each side. It names their moves, and ends the names of their other properties.
pub const COLOURS: ByPlayer<&str> = ByPlayer { x: "B", o: "W" };
const PLAYERS: ByPlayer<&str> = ByPlayer { x: "PB", o: "PW" };
const COMMENT: &str = "C";

impl Notes {
    pub fn as_sgf(&self) -> &str {
        &self.0
    }

    pub fn properties(&self) -> impl Iterator<Item = Property<'_>> {
        let (mut rest, mut node, mut name) = (self.0.as_str(), 0, "");
        std::iter::from_fn(move || {
            let (lead, opened) = rest.split_once('[')?;
            node += usize::from(lead.starts_with(';'));
            if !lead.is_empty() {
                name = lead.trim_start_matches(';');
            }
            let value;
            (value, rest) = split_value(opened)?;
            Some(Property { node, name, value: value.into() })
        })
    }

    /// Every value of this property, with its escapes undone.
    pub fn texts(&self, name: &str) -> Vec<String> {
        let named = self.properties().filter(|property| property.name == name);
        named.map(|property| unescape(&property.value)).collect()
    }

    /// The first value, or nothing.
    pub fn text(&self, name: &str) -> String {
        self.texts(name).first().map(|text| text.trim().to_owned()).unwrap_or_default()
    }

    pub fn has(&self, name: &str) -> bool {
        self.properties().any(|property| property.name == name)
    }

    /// Replaces a property. Empty text removes it.
    pub fn set_text(&mut self, name: &str, text: &str) {
        self.replace(
            |property| property.name == name,
            name,
            (!text.is_empty()).then(|| escape(text)),
        );
    }

    pub fn comment(&self) -> String {
        self.texts(COMMENT).join("\n")
    }

    pub fn set_comment(&mut self, comment: &str) {
        self.set_text(COMMENT, comment);
    }

    /// Empty where they are not known.
    pub fn players(&self) -> ByPlayer<String> {
        ByPlayer::from_fn(|side| self.text(PLAYERS[side]))
    }

    pub fn set_player(&mut self, side: Player, name: &str) {
        self.set_text(PLAYERS[side], name);
    }

    /// Adds more, in a node of their own if there are some already.
    pub fn append(&mut self, more: &Self) {
        if !self.0.is_empty() && !more.0.is_empty() && !more.0.starts_with(';') {
            self.0.push(';');
        }
        self.0.push_str(&more.0);
    }

    /// Drops the values that are `unwanted`, and adds an escaped value to the move's own node.
    fn replace(&mut self, unwanted: impl Fn(&Property) -> bool, name: &str, value: Option<String>) {
        let mut kept: Vec<_> = self.properties().filter(|property| !unwanted(property)).collect();
        let own = &kept[..kept.partition_point(|property| property.node == 0)];
        // A node may name each property only once, so the new value joins any others.
        let place = own.iter().rposition(|other| other.name == name).map_or(own.len(), |at| at + 1);
        if let Some(value) = value {
            kept.insert(place, Property { node: 0, name, value: value.into() });
        }
        *self = Self::of(&kept);
    }

    pub fn of(properties: &[Property]) -> Self {
        let (mut text, mut latest) = (String::new(), (0, ""));
        for Property { node, name, value } in properties {
            if *node != latest.0 {
                text.push(';');
            }
            // A comment has one value, so a second is written as a property again.
            if (*node, *name) != latest || *name == COMMENT {
                text.push_str(name);
            }
            text.extend(["[", value, "]"]);
            latest = (*node, name);
        }
        Self(text)
    }
}

/// Given what follows a `[`, returns the value and what follows its `]`.
pub fn split_value(text: &str) -> Option<(&str, &str)> {
    let mut is_escaped = false;
    let end = text.bytes().position(|byte| {
        let closes = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    })?;
    Some((&text[..end], &text[end + 1..]))
}

fn unescape(value: &str) -> String {
    let (mut chars, mut text) = (value.chars(), String::new());
    while let Some(c) = chars.next() {
        // An escaped line end only wraps the file.
        text.extend(if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) });
    }
    text
}

fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}
