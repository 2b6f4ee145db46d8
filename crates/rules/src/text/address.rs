//! Finds the game text in a link, and the link in a message.

use super::{
    keys::{GAME_KEYS, is_known},
    tokens::{has_plain_word, is_cell, is_size, starts_with_cell, words},
};
use crate::{MoveFault, Refusal, TextError};

/// The part after a link's `#`, or all of a normalised text if it is no link.
pub(super) fn game_text(text: &str) -> Result<String, TextError> {
    if is_bdt(text) {
        return Err(Refusal::NoGame.into());
    }
    if let Some(moves) = calculator_moves(text) {
        return Ok(format!("board=15x15&moves={moves}"));
    }
    Ok(without_address(text)?.to_owned())
}

/// Says so plainly if a text was refused because it is another site's link.
pub(super) fn blame_site(text: &str, error: TextError) -> TextError {
    let has_no_game = matches!(
        error.refusal(),
        Refusal::NoGame
            | Refusal::UnknownKey(_)
            | Refusal::Move { number: 1, fault: MoveFault::NotACell, .. }
    );
    let is_foreign =
        text.contains("://") && !text.contains("moves=") && calculator_moves(text).is_none();
    if has_no_game && is_foreign { Refusal::OtherSite.into() } else { error }
}

/// Whether it starts as a `.bdt` database does: `year,event=[black,white,result,8887…`.
fn is_bdt(text: &str) -> bool {
    let line = text.trim_start();
    let Some((before, after)) = line.split_once('=') else { return false };
    let key = before.rsplit([',', ' ', '#', '?']).next().unwrap_or_default();
    before.contains(',')
        && !is_known(key)
        && after.starts_with('[')
        && after.split(',').nth(3).is_some_and(|moves| moves.chars().all(|c| c.is_ascii_hexdigit()))
}

/// The moves of a gomoku-calculator link, `https://www.gomocalc.com/#/h8h7i7`, which is on 15×15.
pub fn calculator_moves(text: &str) -> Option<&str> {
    let (before, fragment) = text.split_once('#')?;
    let address = last_word(before);
    let (scheme, _) = address.split_once("gomocalc.com")?;
    // After an `=`, the address is only some key's value.
    (!scheme.contains('=')).then(|| without_message(fragment))
}

fn without_address(text: &str) -> Result<&str, TextError> {
    // An address after an `&` is only some key's value.
    let link = text.split_once("://").filter(|(before, _)| !last_word(before).contains('&'));
    match link.map(|(before, address)| (before, address.split_once('#'))) {
        Some((_, Some((_, fragment)))) if fragment.trim().is_empty() => Err(Refusal::NoGame.into()),
        Some((_, Some((_, fragment)))) => Ok(without_message(fragment)),
        Some((before, None)) if !before.contains('=') => Err(Refusal::OtherSite.into()),
        _ => Ok(match text.split_once('#') {
            Some((before, fragment)) if is_address(before) => fragment,
            _ => text,
        }),
    }
}

fn last_word(text: &str) -> &str {
    text.rsplit(char::is_whitespace).next().unwrap_or(text)
}

/// Whether what comes before a `#` can go. After a move, `#` is a book's mark for a win.
fn is_address(before: &str) -> bool {
    let path = last_word(before).split('=').next().unwrap_or_default();
    let is_of_game = |word| is_cell(word) || is_size(word) || GAME_KEYS.contains(&word);
    (has_plain_word(path) && path.contains(['/', '?']))
        || !(before.contains('=') || words(before).any(is_of_game))
}

/// Drops a message that follows a link, but not further moves or keys.
fn without_message(fragment: &str) -> &str {
    let Some((link, rest)) = fragment.split_once(char::is_whitespace) else { return fragment };
    let has_key = rest.split('=').rev().skip(1).any(|before| before.ends_with(char::is_alphabetic));
    // A wrapped line may break a link inside a row's number.
    let goes_on = starts_with_cell(rest.trim_start().trim_start_matches(char::is_numeric));
    if has_key || goes_on || starts_with_cell(rest) { fragment } else { link }
}
