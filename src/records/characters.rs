//! Single characters: encodings, look-alikes and separators.

use percent_encoding::percent_decode_str;

/// Punctuation, and the marks that books put after a move.
pub fn is_separator(c: char) -> bool {
    " ,;.:!?-/|+()[]<>\"'`#=*".contains(c)
}

pub fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Undoes what keyboards, editors, typesetters and messengers do to plain text.
pub fn tidy(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    text.replace(['…', '⋯'], "...")
        .chars()
        .filter_map(|c| match c {
            '\u{feff}'
            | '\u{ad}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{fe0f}' => None,
            '×' | '✕' => Some('x'),
            '‘'..='„' | '«' | '»' => Some('"'),
            '‐'..='―' | '−' => Some('-'),
            '、' | '。' | '→' => Some(' '),
            '‼' | '⁇'..='⁉' | '±' | '∓' | '⩱' | '⩲' | '∞' | '†' | '‡' | '□' => {
                Some('!')
            }
            '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET),
            c if c.is_whitespace() => Some(' '),
            c => Some(c),
        })
        .map(|c| c.to_ascii_lowercase())
        .collect()
}
