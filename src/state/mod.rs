//! What the page's one signal holds, and the named actions that change it. Pure.

mod action;
mod keeper;
mod ledger;
mod moves;
mod notice;
mod puzzling;
mod reviewing;
mod round;
mod rounds;
mod save;
mod seats;
mod settings;
mod worker;

pub use action::Action;
pub use keeper::{Keeper, SAVE_KEY, Storage};
pub use ledger::{Ledger, Tally};
pub use notice::{Alert, Notice};
pub use puzzling::{Attempt, Day, Progress};
pub use reviewing::{Branch, Reviewing};
pub use round::{Person, Round, Scoring};
pub use save::{Save, SaveError};
pub use settings::{MAX_NAME_CHARS, Settings, Theme};
pub use worker::Hinting;

use crate::{
    protocol::{Question, Values},
    rules::{Game, Ruleset},
};

/// The games that one tab has in hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Desk {
    pub round: Round,
    /// The unfinished games that were displaced, latest last, for "Back to your game".
    pub shelved: Vec<Round>,
    /// A puzzle, which is on the board in place of `round` for as long as it lasts.
    pub attempt: Option<Attempt>,
}

/// What all tabs share.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    /// Empty until the person chooses a name.
    pub names: [String; 2],
    pub settings: Settings,
    pub ledger: Ledger,
    pub puzzles: Progress,
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub desk: Desk,
    pub record: Record,
    pub reviewing: Option<Reviewing>,
    /// A puzzle that has been asked for, and its day if it is a daily one.
    pub ordered: Option<(Question, Option<Day>)>,
    pub hinting: Hinting,
    pub values: Option<Values>,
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
            desk: Desk {
                round: Round::new(seed, Ruleset::CLASSIC),
                shelved: Vec::new(),
                attempt: None,
            },
            record: Record::default(),
            reviewing: None,
            ordered: None,
            hinting: Hinting::Off,
            values: None,
            notice: None,
            alerts: Vec::new(),
            paused: false,
            latest_id: seed,
        }
    }

    /// The round on the board.
    pub fn round(&self) -> &Round {
        match (&self.reviewing, &self.desk.attempt) {
            (Some(reviewing), _) => &reviewing.round,
            (None, Some(attempt)) => &attempt.round,
            (None, None) => &self.desk.round,
        }
    }

    pub fn game(&self) -> &Game {
        &self.round().game
    }

    pub fn is_in_lesson(&self) -> bool {
        self.reviewing.is_some() || self.desk.attempt.is_some()
    }

    fn end_lesson(&mut self) {
        (self.reviewing, self.desk.attempt) = (None, None);
        self.board_changed();
    }

    /// Take-backs and hints, which a setting turns off between two people.
    pub fn allows_help(&self) -> bool {
        !(self.record.settings.fair && self.round().has_two_humans())
    }

    /// What Share puts after the `#`.
    pub fn link_text(&self) -> String {
        match (&self.reviewing, &self.desk.attempt) {
            (None, Some(attempt)) => attempt.puzzle.to_string(),
            _ => self.desk.round.link().to_string(),
        }
    }

    fn next_id(&mut self) -> u64 {
        self.latest_id = self.latest_id.wrapping_add(1);
        self.latest_id
    }
}
