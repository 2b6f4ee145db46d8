use crate::rules::{KeyOrder, Level};

pub const MAX_NAME_CHARS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Player 1 is X in every round, instead of the two taking turns.
    pub keep_x: bool,
    /// `None` turns the digit keys off.
    pub keys: Option<KeyOrder>,
    /// The level last chosen.
    pub level: Level,
}

impl Default for Settings {
    fn default() -> Self {
        Self { keep_x: false, keys: Some(KeyOrder::Numpad), level: Level::Easy }
    }
}
