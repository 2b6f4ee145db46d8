//! Finds the game text in a link, and the link in a message.

use super::{
    MAX_TEXT_BYTES,
    characters::{decode, tidy},
    keys::{GAME_KEYS, is_known},
    tokens::{has_plain_word, is_cell, is_size, starts_with_cell, words},
};
use crate::{Refusal, TextError};

/// The part after a link's `#`, or all of the text if it is no link. Its case is kept.
pub fn game_text(text: &str) -> Result<String, TextError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Refusal::TooLong.into());
    }
    if is_bdt(text) {
        return Err(Refusal::NoGame.into());
    }
    // With a plain `=` in sight, an encoded `&` belongs to a value and must not split it.
    let fragment = text.rsplit('#').find(|part| !part.trim().is_empty());
    let plain = fragment.is_some_and(|fragment| fragment.contains('='));
    let text = if plain { text.to_owned() } else { decode(text) };
    if let Some(moves) = calculator_moves(&text) {
        return Ok(format!("board=15x15&moves={moves}"));
    }
    Ok(without_address(&text.replace("&amp;", "&").replace("&AMP;", "&"))?.to_owned())
}

/// Whether it starts as a `.bdt` database does: `year,event=[black,white,result,8887…`.
pub fn is_bdt(text: &str) -> bool {
    let line = text.trim_start().lines().next().unwrap_or_default();
    let Some((before, after)) = line.split_once('=') else { return false };
    let key = before.rsplit([',', ' ', '#', '?']).next().unwrap_or_default();
    before.contains(',')
        && !is_known(&tidy(key))
        && after.starts_with('[')
        && after.split(',').nth(3).is_some_and(|moves| moves.chars().all(|c| c.is_ascii_hexdigit()))
}

/// The moves of a gomoku-calculator link, `https://www.gomocalc.com/#/h8h7i7`, which is on 15×15.
pub fn calculator_moves(text: &str) -> Option<&str> {
    let (before, fragment) = split_at_hash(text)?;
    let address = last_word(before).to_ascii_lowercase();
    let (scheme, _) = address.split_once("gomocalc.com")?;
    // After an `=`, the address is only some key's value.
    (!scheme.contains('=')).then(|| without_message(fragment))
}

fn without_address(text: &str) -> Result<&str, TextError> {
    // An address after an `&` is only some key's value.
    let link = text.split_once("://").filter(|(before, _)| !last_word(before).contains('&'));
    match link.map(|(before, address)| (before, split_at_hash(address))) {
        Some((_, Some((_, fragment)))) if fragment.trim().is_empty() => Err(Refusal::NoGame.into()),
        Some((_, Some((_, fragment)))) => Ok(without_message(fragment)),
        Some((before, None)) if !before.contains('=') => Err(Refusal::NoFragment.into()),
        _ => Ok(match split_at_hash(text) {
            Some((before, fragment)) if is_address(before) => fragment,
            _ => text,
        }),
    }
}

fn split_at_hash(text: &str) -> Option<(&str, &str)> {
    text.split_once('#').or_else(|| text.split_once("%23"))
}

fn last_word(text: &str) -> &str {
    text.rsplit(char::is_whitespace).next().unwrap_or(text)
}

/// Whether what comes before a `#` can go. After a move, `#` is a book's mark for a win.
fn is_address(before: &str) -> bool {
    let before = tidy(before);
    let path = last_word(&before).split('=').next().unwrap_or_default();
    let is_of_game = |word| is_cell(word) || is_size(word) || GAME_KEYS.contains(&word);
    (has_plain_word(path) && path.contains(['/', '?']))
        || !(before.contains('=') || words(&before).any(is_of_game))
}

/// Drops a message that follows a link, but not further moves or keys.
fn without_message(fragment: &str) -> &str {
    let Some((link, rest)) = fragment.split_once(char::is_whitespace) else { return fragment };
    let rest = tidy(rest);
    let has_key = rest.split('=').rev().skip(1).any(|before| before.ends_with(char::is_alphabetic));
    // A wrapped line may break a link inside a row's number.
    let goes_on = starts_with_cell(rest.trim_start().trim_start_matches(char::is_numeric));
    if has_key || goes_on || starts_with_cell(&rest) { fragment } else { link }
}
