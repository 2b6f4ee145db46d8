//! Splits game text into keys, values and moves, forgiving the ways people type and paste it.

use super::{
    TextError,
    lexer::{
        decode, is_separator, move_words, split_last_word, split_size, starts_with_cell, tidy,
    },
};

const GAME_KEYS: [&str; 4] = ["board", "win", "rule", "moves"];

/// The keys and values of a link, of game text or of a bare move list, in lower case.
pub(super) struct Typed {
    fields: Vec<(String, String)>,
    bare: bool,
}

impl Typed {
    pub(super) fn read(text: &str) -> Result<Self, TextError> {
        // With a plain `=` in sight, an encoded `&` belongs to a value and must not split it.
        let plain = text.rsplit('#').next().is_some_and(|fragment| fragment.contains('='));
        let text = if plain { tidy(text) } else { tidy(&decode(text)) }.replace("&amp;", "&");
        let body = without_address(&text)?;
        let mut typed = Self { fields: Vec::new(), bare: !body.contains('=') };
        for part in with_colons_as_keys(body).split('&') {
            typed.read_part(part);
        }
        Ok(typed)
    }

    /// Reads `key=value`, or several with spaces between them.
    fn read_part(&mut self, part: &str) {
        let Some((before, mut rest)) = part.split_once('=') else {
            // One cell alone, such as `v2`, may be an unknown key.
            if self.bare || (starts_with_cell(part) && move_words(part).count() > 1) {
                self.read_bare(part);
            }
            return;
        };
        let before = before.rsplit('?').next().unwrap_or(before);
        let (lead, mut key) = split_last_word(before).unwrap_or(("", before.trim()));
        if split_size(lead).is_some() || starts_with_cell(lead) {
            self.read_bare(lead);
        }
        while let Some((between, after)) = rest.split_once('=')
            && let Some((value, next_key)) = split_last_word(between)
        {
            self.push(key, value);
            (key, rest) = (next_key, after);
        }
        let (value, moves) = split_trailing_moves(key, rest);
        self.push(key, value);
        self.read_bare(moves);
    }

    /// Reads a move list, which may start with a size.
    fn read_bare(&mut self, text: &str) {
        let text = text.trim_start_matches(is_separator);
        let moves = split_size(text).map_or(text, |(_, rest)| {
            self.push("board", &text[..text.len() - rest.len()]);
            rest
        });
        if !moves.trim_matches(is_separator).is_empty() {
            self.push("moves", moves);
        }
    }

    fn push(&mut self, key: &str, value: &str) {
        let clean = |text: &str| tidy(&decode(text)).trim_matches(is_separator).to_owned();
        // A minus sign is kept, so that `win=-3` is refused rather than read as 3.
        let sign = if value.trim_start().starts_with('-') { "-" } else { "" };
        self.fields.push((clean(key), [sign, &clean(value)].concat()));
    }

    /// Whether the text was typed with no `=` at all.
    pub(super) fn is_bare(&self) -> bool {
        self.bare
    }

    /// The value of `key`. Two different values are an error, since either could be meant.
    pub(super) fn get(&self, key: &str) -> Result<Option<&str>, TextError> {
        let mut values =
            self.fields.iter().filter(|field| field.0 == key).map(|field| field.1.as_str());
        let first = values.next();
        if values.any(|value| Some(value) != first) {
            return Err(TextError(format!("{key} is given twice")));
        }
        Ok(first)
    }
}

/// The part after a link's `#`, or all of the text if it is no link.
fn without_address(text: &str) -> Result<&str, TextError> {
    fn fragment(text: &str) -> Option<&str> {
        Some(text.split_once('#').or_else(|| text.split_once("%23"))?.1)
    }
    match text.split_once("://").map(|(before, address)| (before, fragment(address))) {
        Some((_, Some(link))) => Ok(without_message(link)),
        Some((before, None)) if !before.contains('=') => {
            Err(TextError("the link holds no game: it has no # part".into()))
        }
        _ => {
            let text = text.trim_end_matches([' ', '#']);
            Ok(fragment(text).unwrap_or(text))
        }
    }
}

/// Drops a message that follows a link, but not further moves or keys.
fn without_message(fragment: &str) -> &str {
    let Some((link, rest)) = fragment.split_once(' ') else { return fragment };
    let has_key = rest.split('=').rev().skip(1).any(|before| before.ends_with(char::is_alphabetic));
    if has_key || starts_with_cell(rest) { fragment } else { link }
}

/// Reads `win: 4` as `win=4`.
fn with_colons_as_keys(text: &str) -> String {
    let mut keyed = String::new();
    for c in text.chars() {
        let ends_key = c == ':' && {
            let word = keyed.trim_end().rsplit(|c: char| !c.is_ascii_alphabetic()).next();
            word.is_some_and(|word| GAME_KEYS.contains(&word))
        };
        keyed.push(if ends_key { '=' } else { c });
    }
    keyed
}

/// Moves may follow a setting with no key of their own: `win=4 h8 i9`.
fn split_trailing_moves<'a>(key: &str, text: &'a str) -> (&'a str, &'a str) {
    let text = text.trim_start();
    let rest = match key {
        "board" => split_size(text).map(|(_, rest)| rest),
        "win" | "rule" => text.split_once(' ').map(|(_, rest)| rest),
        _ => None,
    };
    text.split_at(text.len() - rest.filter(|rest| starts_with_cell(rest)).map_or(0, str::len))
}
