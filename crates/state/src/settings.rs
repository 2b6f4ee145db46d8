use crate::{Card, Id, Language, TimeControl, language::read_choice};
use noughts_rules::{KeyOrder, Level, Ruleset, Variant};
use serde::{Deserialize, Serialize};

/// A field that a save lacks takes its default, so a new setting needs no migration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// assets/boot.js reads this, to set the theme before the first paint.
    pub theme: Theme,
    /// `None` follows the browser. assets/boot.js reads this too.
    #[serde(deserialize_with = "read_choice")]
    pub language: Option<Language>,
    pub sound: bool,
    /// The device's own voice reads the status and the coach.
    pub read_aloud: bool,
    /// Each player's face is their mark.
    pub animals: bool,
    /// For a tablet that lies flat between two people.
    pub table: bool,
    pub help: Help,
    pub clocks: Option<TimeControl>,
    /// Show move values.
    pub values: bool,
    /// One card is X in every game, instead of the two taking turns.
    pub keep_x: bool,
    /// The card that keeps X.
    pub x_card: Card,
    /// `None` turns the digit keys off, and the letters then work only on the board.
    pub keys: Option<KeyOrder>,
    /// The level last chosen.
    pub level: Level,
    /// Draw gomoku as stones on a wooden board.
    pub stones: bool,
    /// Number the stones.
    pub numbers: bool,
    /// The rule that the Gomoku card starts.
    pub gomoku: Variant,
    /// Open gomoku with Swap2.
    pub swap2: bool,
    /// Another game has been offered after a run of draws, which happens once.
    pub offered_another_game: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// Who may have hints and take-backs when two people play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Help {
    Both,
    Only(Id),
    Neither,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            language: None,
            sound: true,
            read_aloud: false,
            animals: false,
            table: false,
            help: Help::Both,
            clocks: None,
            values: false,
            keep_x: false,
            x_card: Card::First,
            keys: Some(KeyOrder::Numpad),
            level: Level::Buddy,
            stones: true,
            numbers: false,
            gomoku: Variant::Free,
            swap2: false,
            offered_another_game: false,
        }
    }
}

impl Settings {
    /// Whether this board is five in a row, and large enough to look like gomoku.
    pub fn suits_stones(ruleset: Ruleset) -> bool {
        ruleset.is_five_in_a_row() && ruleset.width().min(ruleset.height()) >= 11
    }

    /// The card that starts every game, unless the two take turns.
    pub fn starter(&self) -> Option<Card> {
        self.keep_x.then_some(self.x_card)
    }

    pub fn set_starter(&mut self, starter: Option<Card>) {
        (self.keep_x, self.x_card) = (starter.is_some(), starter.unwrap_or(Card::First));
    }

    /// The board and rule that the Gomoku card starts.
    pub fn gomoku(&self) -> Ruleset {
        Ruleset::of(self.gomoku, Ruleset::GOMOKU.size()).unwrap_or(Ruleset::GOMOKU)
    }

    pub fn shows_stones(&self, ruleset: Ruleset) -> bool {
        self.stones && Self::suits_stones(ruleset)
    }
}
