//! Single characters: look-alikes, separators, and those that would disturb a message.

/// Punctuation, and the marks that books put after a move.
pub fn is_separator(c: char) -> bool {
    " ,;.:!?-/|+()[]<>\"'`#=*".contains(c)
}

/// A digit's value, in the scripts that the page's languages type: Latin, Arabic, Persian,
/// Devanagari and full-width.
pub fn digit(c: char) -> Option<u32> {
    let from_zero = |zero: char| u32::from(c).checked_sub(zero.into()).filter(|&value| value < 10);
    ['0', '\u{660}', '\u{6f0}', '\u{966}', '\u{ff10}'].into_iter().find_map(from_zero)
}

/// A whole number in such digits.
pub fn number(text: &str) -> Option<usize> {
    tidy(text).trim().parse().ok()
}

/// Whether it would break a line, steer a terminal, or reorder the sentence around it.
pub fn is_disruptive(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Someone else's text, made safe to show inside a message.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if is_disruptive(c) { '?' } else { c }).collect()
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
            '،' | '؛' => Some(' '),
            c if digit(c).is_some() => digit(c).and_then(|digit| char::from_digit(digit, 10)),
            '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET),
            c if c.is_whitespace() => Some(' '),
            c => Some(c),
        })
        .map(|c| c.to_ascii_lowercase())
        .collect()
}
