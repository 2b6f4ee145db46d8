//! Splits game text into keys, values and moves, forgiving the ways people type and paste it.

use super::{Point, TextError};
use percent_encoding::percent_decode_str;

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
        let body = with_colons_as_keys(without_address(&text)?);
        let mut typed = Self { fields: Vec::new(), bare: !body.contains('=') };
        for part in body.split('&') {
            typed.read_part(part);
        }
        Ok(typed)
    }

    /// Reads text that this program wrote, and forgives nothing.
    pub(super) fn read_written(text: &str) -> Option<Self> {
        let field = |part: &str| {
            let (key, value) = part.split_once('=').filter(|field| GAME_KEYS.contains(&field.0))?;
            Some((key.into(), value.into()))
        };
        Some(Self { fields: text.split('&').map(field).collect::<Option<_>>()?, bare: false })
    }

    /// Reads `key=value`, or several with spaces between them.
    fn read_part(&mut self, part: &str) {
        let Some((before, mut rest)) = part.split_once('=') else {
            if self.bare || is_move_list(part) {
                self.read_bare(part);
            }
            return;
        };
        let before = before.rsplit('?').next().unwrap_or(before);
        let (lead, mut key) = split_last_word(before).unwrap_or(("", before.trim()));
        if split_size(lead).is_some() || is_move_list(lead) {
            self.read_bare(lead);
        }
        while let Some((between, after)) = rest.split_once('=')
            && let Some((value, next_key)) = split_last_word(between)
        {
            self.push(key, value);
            (key, rest) = (next_key, after);
        }
        self.push(key, rest);
    }

    /// Reads a move list, which may start with a size.
    fn read_bare(&mut self, text: &str) {
        let text = text.trim_start_matches(is_separator);
        let moves = split_size(text).map_or(text, |(_, rest)| {
            self.push("board", &text[..text.len() - rest.len()]);
            rest
        });
        if !moves.trim().is_empty() {
            self.push("moves", moves);
        }
    }

    fn push(&mut self, key: &str, value: &str) {
        let clean = |text: &str| tidy(&decode(text)).trim_matches(is_separator).to_owned();
        // A minus sign is kept, so that `win=-3` is refused rather than read as 3.
        let sign = if value.trim_start().starts_with('-') { "-" } else { "" };
        self.fields.push((clean(key), [sign, &clean(value)].concat()));
    }

    /// Whether the text had no keys at all.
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
    if rest.contains('=') || move_words(rest).next().is_some_and(is_cell) { fragment } else { link }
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

fn is_cell(word: &str) -> bool {
    word.parse::<Point>().is_ok()
}

/// Two cells or more: one alone, such as `v2`, may be an unknown key.
fn is_move_list(text: &str) -> bool {
    move_words(text).all(is_cell) && move_words(text).count() > 1
}

/// Reads a leading `15x15` or `15 x 15`. Sizes too large to count become `usize::MAX`.
pub(super) fn split_size(text: &str) -> Option<((usize, usize), &str)> {
    fn number(text: &str) -> Option<(usize, &str)> {
        let (digits, rest) = split_digits(text.trim_start());
        (!digits.is_empty()).then(|| (digits.parse().unwrap_or(usize::MAX), rest))
    }
    let (width, rest) = number(text)?;
    let (height, rest) = number(rest.trim_start().strip_prefix(['x', '*'])?)?;
    Some(((width, height), rest))
}

/// The words of a move list that should be cells. Separators, move numbers and `X:` are dropped.
pub(super) fn move_words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_start_matches(is_separator);
        let (number, rest) = split_digits(text);
        let after_number = rest.trim_start_matches(is_separator);
        let numbered = rest.starts_with(['.', ')', ':']) || !after_number.is_empty();
        if !number.is_empty() && rest.starts_with(is_separator) && numbered {
            text = after_number;
        }
        text = ["x:", "o:"]
            .iter()
            .find_map(|side| text.strip_prefix(side))
            .map_or(text, str::trim_start);
        let first = text.chars().next()?;
        let end = match split_digits(&text[first.len_utf8()..]).0.len() {
            digits if digits > 0 && first.is_ascii_alphabetic() => 1 + digits,
            _ => text.find(is_separator).unwrap_or(text.len()),
        };
        let word;
        (word, text) = text.split_at(end);
        Some(word)
    })
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

fn split_last_word(text: &str) -> Option<(&str, &str)> {
    text.trim().rsplit_once([' ', ',', ';'])
}

fn is_separator(c: char) -> bool {
    " ,;.:-/|+()[]<>\"'`".contains(c)
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Undoes what keyboards, editors and messengers do to plain text.
fn tidy(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    text.chars()
        .filter_map(|c| match c {
            '\u{feff}'
            | '\u{ad}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}' => None,
            '×' | '✕' => Some('x'),
            '‘'..='„' | '«' | '»' => Some('"'),
            '‐'..='―' | '、' | '。' | '→' => Some(' '),
            '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET),
            c if c.is_whitespace() => Some(' '),
            c => Some(c),
        })
        .map(|c| c.to_ascii_lowercase())
        .collect()
}
