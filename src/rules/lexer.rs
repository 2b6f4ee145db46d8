//! The characters and words of game text: separators, sizes and cells.

use super::Point;
use percent_encoding::percent_decode_str;

pub(super) fn starts_with_cell(text: &str) -> bool {
    move_words(text).next().is_some_and(|word| word.parse::<Point>().is_ok())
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

pub(super) fn split_last_word(text: &str) -> Option<(&str, &str)> {
    text.trim().rsplit_once([' ', ',', ';'])
}

pub(super) fn is_separator(c: char) -> bool {
    " ,;.:!?-/|+()[]<>\"'`".contains(c)
}

pub(super) fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Undoes what keyboards, editors and messengers do to plain text.
pub(super) fn tidy(text: &str) -> String {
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
