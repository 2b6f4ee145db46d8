//! What the page's one signal holds, and the named actions that change it. Pure.

mod action;
mod computer;
mod keeper;
mod ledger;
mod notice;
mod round;
mod save;
mod settings;

pub use action::Action;
pub use keeper::{Keeper, SAVE_KEY, Storage};
pub use ledger::{Ledger, Tally};
pub use notice::{Alert, Notice};
pub use round::{Person, Round, Scoring};
pub use save::{Save, SaveError};
pub use settings::{MAX_NAME_CHARS, Settings, Theme};

use crate::rules::{Game, Ruleset};

/// The games that one tab has in hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Desk {
    pub round: Round,
    /// The unfinished games that were displaced, latest last, for "Back to your game".
    pub shelved: Vec<Round>,
}

/// What all tabs share.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    /// Empty until the person chooses a name.
    pub names: [String; 2],
    pub settings: Settings,
    pub ledger: Ledger,
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub desk: Desk,
    pub record: Record,
    /// A remark on the latest action.
    pub notice: Option<Notice>,
    /// Problems that stay on screen until dismissed.
    pub alerts: Vec<Alert>,
    /// Holds a game between two computers.
    paused: bool,
    /// Names rounds and seeds the computer. It starts at random, so that tabs differ, and moves on
    /// whenever the board changes, so that an answer to an earlier question is known as stale.
    latest_id: u64,
}

impl State {
    pub fn new(seed: u64) -> Self {
        Self {
            desk: Desk { round: Round::new(seed, Ruleset::CLASSIC), shelved: Vec::new() },
            record: Record::default(),
            notice: None,
            alerts: Vec::new(),
            paused: false,
            latest_id: seed,
        }
    }

    /// The round on the board.
    pub fn round(&self) -> &Round {
        &self.desk.round
    }

    pub fn game(&self) -> &Game {
        &self.round().game
    }

    pub fn can_undo(&self) -> bool {
        self.allows_help() && self.round().undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.allows_help() && self.round().redo_target().is_some()
    }

    /// Take-backs and hints, which a setting turns off between two people.
    pub fn allows_help(&self) -> bool {
        !(self.record.settings.fair && self.round().has_two_humans())
    }

    /// What Share puts after the `#`.
    pub fn link_text(&self) -> String {
        self.round().link().to_string()
    }

    fn next_id(&mut self) -> u64 {
        self.latest_id = self.latest_id.wrapping_add(1);
        self.latest_id
    }
}
