//! Where the keys of a text stand, and how far their values run.

use super::{
    characters::is_separator,
    tokens::{has_plain_word, split_size},
};
use std::ops::Range;

pub const GAME_KEYS: [&str; 7] = ["board", "win", "rule", "moves", "setx", "seto", "turn"];
const LINK_KEYS: [&str; 3] = ["x", "o", "puzzle"];
/// What parts a value from the next key, where no `&` does.
pub const GAPS: [char; 3] = [' ', ',', ';'];

/// A key, and where it stands with its `=` or `:`.
pub struct Key<'a> {
    pub name: &'a str,
    pub span: Range<usize>,
}

/// Finds the keys between two `&`s. An `=` after a move is a book's mark, and makes no key.
///
/// In a text that is `joined` by `&`s, as links are, a part may begin with any key at all.
pub fn find_keys(part: &str, joined: bool) -> Vec<Key<'_>> {
    let (mut keys, mut from) = (Vec::new(), 0);
    for (at, sign) in part.match_indices(['=', ':']) {
        let (before, after) = (part[from..at].trim_end(), &part[at + 1..]);
        let gap = before.rfind(|c| GAPS.contains(&c) || (keys.is_empty() && "?#".contains(c)));
        let start = gap.map_or(0, |gap| gap + 1);
        let name = before[start..].trim_matches(is_separator);
        let is_key = match sign {
            // `q=win=4` is one value.
            _ if gap.is_none() && !keys.is_empty() => false,
            ":" => GAME_KEYS.contains(&name),
            _ if joined && from + start == 0 => {
                has_plain_word(name) || after.starts_with(char::is_alphanumeric)
            }
            _ => is_known(name) || (has_plain_word(name) && !after.trim().is_empty()),
        };
        if is_key {
            keys.push(Key { name, span: from + start..at + 1 });
        }
        from = at + 1;
    }
    keys
}

/// Moves may follow a value with no key of their own: `win=4 h8 i9`.
pub fn value_length(key: &str, text: &str) -> usize {
    match (key, split_size(text)) {
        ("moves" | "setx" | "seto", _) => text.len(),
        (_, Some((_, rest))) => text.len() - rest.len(),
        _ => text.find(GAPS).unwrap_or(text.len()),
    }
}

pub fn known_keys() -> impl Iterator<Item = &'static str> {
    GAME_KEYS.into_iter().chain(LINK_KEYS)
}

pub fn is_known(key: &str) -> bool {
    known_keys().any(|known| known == key)
}
