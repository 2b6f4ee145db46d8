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
    pub theme: Theme,
    pub sound: bool,
    /// For a tablet that lies flat between two people.
    pub table: bool,
    /// No take-backs or hints in two-player games.
    pub fair: bool,
    /// Show move values.
    pub values: bool,
    /// Player 1 is X in every round, instead of the two taking turns.
    pub keep_x: bool,
    /// `None` turns the digit keys off.
    pub keys: Option<KeyOrder>,
    /// The level last chosen.
    pub level: Level,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            sound: true,
            table: false,
            fair: false,
            values: false,
            keep_x: false,
            keys: Some(KeyOrder::Numpad),
            level: Level::Easy,
        }
    }
}
