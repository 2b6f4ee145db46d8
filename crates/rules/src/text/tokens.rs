//! Splits tidied text into cells, numbers and other words.

use super::characters::is_separator;
use crate::{Player, Point};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    /// A move's number, with the punctuation that follows it.
    Number {
        digits: &'a str,
        punctuation: &'a str,
    },
    /// `X:` or `O:`.
    Side(Player),
    OpeningBracket,
    ClosingBracket,
    /// It should be a cell.
    Word(&'a str),
}

pub fn tokens(mut text: &str) -> impl Iterator<Item = Token<'_>> {
    let is_filler = |c| is_separator(c) && !"()[]".contains(c);
    std::iter::from_fn(move || {
        text = text.trim_start_matches(is_filler);
        let first = text.chars().next()?;
        let after_first = &text[first.len_utf8()..];
        let (digits, after_digits) = split_digits(text);
        let token;
        (token, text) = match first {
            '(' | '[' => (Token::OpeningBracket, after_first),
            ')' | ']' => (Token::ClosingBracket, after_first),
            'x' if after_first.starts_with(':') => (Token::Side(Player::X), after_first),
            'o' if after_first.starts_with(':') => (Token::Side(Player::O), after_first),
            '0'..='9' if is_move_number(after_digits) => {
                let length = after_digits.find(|c| !is_separator(c)).unwrap_or(after_digits.len());
                (Token::Number { digits, punctuation: &after_digits[..length] }, after_digits)
            }
            _ => {
                let end = match split_digits(after_first).0.len() {
                    row if row > 0 && first.is_ascii_alphabetic() => 1 + row,
                    _ => text.find(is_separator).unwrap_or(text.len()),
                };
                (Token::Word(&text[..end]), &text[end..])
            }
        };
        Some(token)
    })
}

/// A number needs a move after it, or a move number's punctuation.
fn is_move_number(after_digits: &str) -> bool {
    after_digits.starts_with(['.', ')', ':'])
        || (after_digits.starts_with(is_separator) && after_digits.contains(|c| !is_separator(c)))
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter_map(|token| match token {
        Token::Word(word) => Some(word),
        _ => None,
    })
}

pub fn is_cell(word: &str) -> bool {
    word.parse::<Point>().is_ok()
}

pub fn is_size(word: &str) -> bool {
    split_size(word).is_some()
}

pub fn starts_with_cell(text: &str) -> bool {
    words(text).next().is_some_and(is_cell)
}

/// Whether the text begins as a list of moves does: with a cell, or with the board's size.
pub fn starts_game(text: &str) -> bool {
    starts_with_cell(text) || is_size(text.trim_start_matches(is_separator))
}

/// Whether the text has a letter that belongs to no cell and no size.
pub fn has_plain_word(text: &str) -> bool {
    text.split(char::is_alphabetic)
        .skip(1)
        .any(|after| !after.starts_with(|c: char| c.is_ascii_digit()))
}

/// Reads a leading `15x15` or `15 x 15`. Sizes too large to count become `usize::MAX`.
pub fn split_size(text: &str) -> Option<((usize, usize), &str)> {
    fn number(text: &str) -> Option<(usize, &str)> {
        let (digits, rest) = split_digits(text.trim_start());
        (!digits.is_empty()).then(|| (digits.parse().unwrap_or(usize::MAX), rest))
    }
    let (width, rest) = number(text)?;
    let (height, rest) = number(rest.trim_start().strip_prefix(['x', '*'])?)?;
    Some(((width, height), rest))
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}
