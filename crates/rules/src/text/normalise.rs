//! The one step before the grammar. It undoes what links, keyboards and messengers do to a text, so
//! that the other files here see only plain lower-case letters, digits and punctuation.

use super::{
    MAX_TEXT_BYTES,
    characters::tidy,
    keys::{GAPS, is_known},
};
use crate::{Refusal, TextError};
use percent_encoding::percent_decode_str;
use std::ops::Range;

pub struct Normalised {
    pub text: String,
    /// The value of `name`, as it was written. It may hold anything, so it is taken out of the text.
    pub name: Option<String>,
}

pub fn normalise(typed: &str) -> Result<Normalised, TextError> {
    if typed.len() > MAX_TEXT_BYTES {
        return Err(Refusal::TooLong.into());
    }
    // With no plain `=` after its `#`, a link has been encoded as a whole.
    let fragment = typed.rsplit('#').find(|part| !part.trim().is_empty()).unwrap_or_default();
    let text = if fragment.contains('=') { typed.to_owned() } else { decode(typed) };
    let mut text = text.replace("&amp;", "&").replace("&AMP;", "&");
    let name = name_in(&text).map(|place| {
        let name = decode(&text[place.clone()]);
        text.replace_range(place, "-");
        name
    });
    let parts: Vec<String> = text.split('&').map(normalise_part).collect();
    Ok(Normalised { text: parts.join("&"), name })
}

fn normalise_part(part: &str) -> String {
    let key = tidy(part.split_once('=').map_or("", |(key, _)| key));
    let is_unknown =
        !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || c == '_') && !is_known(&key);
    // An unknown key's value stays encoded, so that nothing in it can pass for a move or a key.
    if is_unknown {
        return tidy(part);
    }
    // Nor can an encoded `&` or `=` split the value that it stands in.
    tidy(&decode(&part.replace("%26", "|").replace("%3D", "|").replace("%3d", "|")))
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Where the value of `name` lies. It runs to the next `&`.
fn name_in(text: &str) -> Option<Range<usize>> {
    let is_address = |before: &str| {
        before.split('=').next().is_some_and(|lead| lead.is_empty() || lead.contains('/'))
    };
    let mut start = text
        .split_once('#')
        .filter(|(before, _)| is_address(before))
        .map_or(0, |(before, _)| before.len() + 1);
    let is_alone = !text[start..].contains('&');
    for part in text[start..].split('&') {
        let end = start + part.len();
        if let Some((key, value)) = part.split_once('=')
            && key.trim().eq_ignore_ascii_case("name")
        {
            // With no `&` at all, other keys may follow after a gap.
            let gap = value.find(|c: char| is_alone && (c.is_whitespace() || GAPS.contains(&c)));
            let from = end - value.len();
            return Some(from..gap.map_or(end, |length| from + length));
        }
        start = end + 1;
    }
    None
}
