//! Where a value ends, and its escapes.
//!
//! In GBK, Shift-JIS and Big5 the second byte of a character may be `\` or `]`. Decoded under the
//! wrong encoding, such a byte seems to escape or close the value, and a real `]` may be swallowed
//! by the byte before it. So after a character beyond ASCII, what follows decides.

/// Given what follows a `[`, the value and what follows it.
pub fn split_value(text: &str) -> Option<(&str, &str)> {
    for (at, _) in text.match_indices(']') {
        let (value, rest) = (&text[..at], &text[at + 1..]);
        let unslashed = value.trim_end_matches('\\');
        let is_escaped = (value.len() - unslashed.len()) % 2 == 1;
        let in_doubt = unslashed.ends_with(|c: char| !c.is_ascii());
        if in_doubt && is_outside_values(rest) {
            return Some((value, rest));
        } else if !in_doubt && !is_escaped {
            return Some(swallowed_end(value).map_or((value, rest), |end| text.split_at(end)));
        }
    }
    None
}

/// Whether the next square bracket opens a property's value, or there is none.
fn is_outside_values(text: &str) -> bool {
    let Some(at) = text.find(['[', ']']) else { return true };
    let before = text[..at].trim();
    let leads_to_value = before.is_empty()
        || before.ends_with(|c: char| c.is_ascii_uppercase())
        || (before.starts_with([')', ';']) && !before.ends_with('\\'));
    text[at..].starts_with('[') && leads_to_value
}

/// Where the value really ended, if it runs on into the next property: `…;W[hh`.
fn swallowed_end(value: &str) -> Option<usize> {
    let tail = value.rsplit(|c: char| !c.is_ascii()).next()?;
    let (before, _) = tail.split_once('[')?;
    let name = before.trim_start_matches(|c: char| c.is_whitespace() || "();".contains(c));
    let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_uppercase());
    (is_name && tail.len() < value.len() && !tail.contains(']')).then(|| value.len() - tail.len())
}

pub fn unescape(value: &str) -> String {
    let (mut chars, mut text) = (value.chars(), String::new());
    while let Some(c) = chars.next() {
        // An escaped line end only wraps the file.
        text.extend(if c == '\\' { chars.next().filter(|&next| next != '\n') } else { Some(c) });
    }
    text
}

/// `[` is escaped too, so that no text can pass for the start of a property.
pub fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]").replace('[', "\\[")
}
