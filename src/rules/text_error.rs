use std::{error::Error, fmt};

/// Why game text was refused. It displays as a sentence that names the move or key, and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError(pub(crate) String);

impl TextError {
    pub(crate) fn bad_value(key: &str, value: &str, wanted: &str) -> Self {
        Self(format!("{key} must be {wanted}, not {}", quote(value)))
    }

    pub(super) fn not_a_cell(text: &str) -> Self {
        Self(format!("{} is not a cell such as b2", quote(text)))
    }

    pub(super) fn at_move(number: usize, cause: &dyn fmt::Display) -> Self {
        Self(format!("move {number}: {cause}"))
    }
}

/// Shortens and cleans the player's text, so that a message stays one readable line.
fn quote(text: &str) -> String {
    const SHOWN: usize = 20;
    let shown: String =
        text.chars().take(SHOWN).map(|c| if c.is_control() { '?' } else { c }).collect();
    format!("\"{shown}{}\"", if text.chars().nth(SHOWN).is_some() { "..." } else { "" })
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for TextError {}
