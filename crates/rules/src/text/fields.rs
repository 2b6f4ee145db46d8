//! Splits normalised game text into keys, values and moves.

use super::{
    characters::is_separator,
    keys::{Key, find_keys, is_known, known_keys, value_length},
    tokens::{is_cell, is_size, split_size, starts_game, starts_with_cell, words},
};
use crate::{Point, Refusal, Ruleset, TextError};

/// The keys and values of a text, in lower case.
#[derive(Default)]
pub struct Fields {
    values: Vec<(String, String)>,
    /// Text that is neither a value nor a list of moves.
    skipped: Vec<String>,
    /// Whether it has an `&`, as links do.
    joined: bool,
    /// Whether any key was followed by `=`.
    keyed: bool,
    /// Whether moves came with no `moves=` before them.
    bare_moves: bool,
    /// Whether it ends in the middle of something.
    broken_off: bool,
    blank: bool,
}

impl Fields {
    pub fn read(text: &str) -> Self {
        let mut fields =
            Self { joined: text.contains('&'), blank: text.trim().is_empty(), ..Self::default() };
        let parts: Vec<_> =
            text.split('&').map(|part| (part, find_keys(part, fields.joined))).collect();
        let signs = |(part, keys): &(&str, Vec<Key>)| {
            keys.iter().any(|key| part[key.span.clone()].ends_with('='))
        };
        fields.keyed = parts.iter().any(signs);
        for (part, keys) in &parts {
            fields.read_part(part, keys);
        }
        fields.broken_off = text.rsplit_once('&').is_some_and(|(_, end)| fields.breaks_off(end));
        fields
    }

    fn read_part(&mut self, part: &str, keys: &[Key]) {
        let mut ends = keys.iter().map(|key| key.span.start).chain([part.len()]);
        let lead = &part[..ends.next().unwrap_or_default()];
        let is_game = match keys {
            [] if !self.keyed => true,
            // A lone word such as `v2`, which is a cell of no board, is an unknown key.
            [] => starts_game(lead) && !lead.trim().parse().is_ok_and(is_off_every_board),
            _ => starts_game(lead),
        };
        if is_game {
            self.read_bare(lead);
        } else {
            self.skipped.push(lead.to_owned());
        }
        for (key, end) in keys.iter().zip(ends) {
            let text = part[key.span.end..end].trim_start();
            let (value, rest) = text.split_at(value_length(key.name, text));
            self.bare_moves |= key.name == "moves" && part[key.span.clone()].ends_with(':');
            if starts_game(rest) && (is_known(key.name) || !self.joined) {
                self.push(key.name, value);
                self.read_bare(rest);
            } else if is_known(key.name) {
                self.push(key.name, text);
            } else {
                self.push(key.name, value);
                self.skipped.push(rest.to_owned());
            }
        }
    }

    /// Reads a move list, which may start with a size.
    fn read_bare(&mut self, text: &str) {
        let trimmed = text.trim_start_matches(is_separator);
        let moves = split_size(trimmed).map_or(text, |(_, rest)| {
            self.push("board", &trimmed[..trimmed.len() - rest.len()]);
            rest
        });
        if !moves.trim_matches(is_separator).is_empty() {
            self.bare_moves = true;
            self.push("moves", moves);
        }
    }

    fn push(&mut self, key: &str, value: &str) {
        let value = match value.trim() {
            // Punctuation means something in a list of moves.
            moves if key == "moves" => moves,
            // A minus sign is kept, so that `win=-3` is refused rather than read as 3.
            signed if signed.starts_with('-') => signed.trim_end_matches(is_separator),
            value => value.trim_matches(is_separator),
        };
        self.values.push((key.trim_matches(is_separator).to_owned(), value.to_owned()));
    }

    /// Whether `end`, which follows the last `&`, shows that more should have followed.
    fn breaks_off(&self, end: &str) -> bool {
        let first_word = end.split_whitespace().next().unwrap_or_default();
        match first_word.trim_matches(is_separator) {
            word if !word.is_empty() && known_keys().any(|key| key.starts_with(word)) => {
                !end.contains(['=', ':'])
            }
            // Nothing, or what is left of `&amp;`.
            word if "amp".starts_with(word) => !self.has("moves"),
            // Messengers shorten the links that they show.
            _ => end.trim_end().ends_with("...") && !end.trim().contains(' '),
        }
    }

    /// Refuses a text of which a part would otherwise be lost without a word.
    pub fn check_whole(&self) -> Result<(), TextError> {
        let is_lost = |word: &str| {
            word.parse().is_ok_and(|cell| !is_off_every_board(cell) && !self.has("moves"))
                || (is_size(word) && !self.has("board"))
        };
        let lost = self.skipped.iter().find(|text| words(text).any(is_lost));
        if let Some(word) = lost.and_then(|text| words(text).next()) {
            return Err(Refusal::NotACell(word.into()).into());
        }
        // A link that carries a game's identity closes with `end=1`.
        let cut_off = if self.has("gid") { self.get("end")? != Some("1") } else { self.broken_off };
        if known_keys().any(|key| self.has(key)) || self.has("gid") || self.blank {
            return if cut_off { Err(Refusal::CutOff.into()) } else { Ok(()) };
        }
        let seems_meant = |(key, value): &&(String, String)| {
            is_size(value)
                || (starts_with_cell(value) && words(value).all(is_cell))
                || ["boa", "win", "rul", "mov"].iter().any(|start| key.starts_with(start))
        };
        let misspelt = self.values.iter().find(seems_meant);
        Err(misspelt.map_or(Refusal::NoGame, |(key, _)| Refusal::UnknownKey(key[..].into())).into())
    }

    /// Whether it is a list of moves as people type one, rather than game text with its defaults.
    pub fn is_bare(&self) -> bool {
        !self.keyed || self.bare_moves
    }

    pub fn has(&self, key: &str) -> bool {
        self.values.iter().any(|field| field.0 == key)
    }

    /// The value of `key`. Two different values are an error, since either could be meant.
    pub fn get(&self, key: &str) -> Result<Option<&str>, TextError> {
        let mut values =
            self.values.iter().filter(|field| field.0 == key).map(|field| field.1.as_str());
        let first = values.next();
        let first_trimmed = first.unwrap_or_default().trim_matches(is_separator);
        if values.any(|value| value.trim_matches(is_separator) != first_trimmed) {
            return Err(Refusal::Twice(key.into()).into());
        }
        Ok(first)
    }
}

fn is_off_every_board(cell: Point) -> bool {
    usize::from(cell.column().max(cell.row())) >= Ruleset::MAX_SIDE
}
