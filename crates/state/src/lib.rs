//! What the page's one signal holds, and the named actions that change it. Pure.

mod action;
pub mod board;
mod history;
mod id;
mod language;
mod lessons;
mod message;
mod people;
mod play;
mod saving;
mod seat;
mod settings;
mod study;
mod tab;
pub mod touch;
mod worker;

pub use action::Action;
pub use history::{Card, FINISHED_GAMES_KEPT, History, Match, Mover, Record, Tally};
pub use id::Id;
pub use language::Language;
pub use lessons::{Attempt, Practice, PracticeKind, Progress, Reviewing};
pub use message::{Alert, Notice, OldLink};
pub use people::{Entrant, Face, MAX_NAME_CHARS, MAX_PEOPLE, People, Person, Who};
pub use play::{Control, Swap2Stage};
pub use saving::{BackupError, MAX_BACKUP_BYTES, Saver, Storage};
pub use settings::{Help, Settings, Theme};
pub use study::{Editor, Studies, Study, Thinking};
pub use tab::{Dialog, Mode, Tab};
pub use worker::Hinting;

use noughts_protocol::Values;
use noughts_rules::Game;

/// Everything that the page shows.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    // Saved for this tab.
    pub tab: Tab,

    // Saved for all tabs.
    pub settings: Settings,
    pub people: People,
    pub history: History,
    pub puzzles: Progress,
    pub studies: Studies,

    // Not saved.
    pub hinting: Hinting,
    pub values: Option<Values>,
    pub thinking: Thinking,
    /// A remark on the latest action.
    pub notice: Option<Notice>,
    /// Problems that stay on screen until dismissed.
    pub alerts: Vec<Alert>,
    /// Milliseconds since 1970. The page sets it before each action, to date games.
    pub now: u64,
    random: fastrand::Rng,
    /// Seeds the computer. It changes with the board, so an answer to an earlier question is
    /// known to be stale.
    turn_seed: u64,
}

impl State {
    /// An empty classic board for two. Every tab needs a different `seed`.
    pub fn new(seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let people = People::new(&mut random);
        Self {
            tab: Tab::new(Id::random(&mut random), &people),
            settings: Settings::default(),
            people,
            history: History::default(),
            puzzles: Progress::default(),
            studies: Studies::default(),
            hinting: Hinting::Off,
            values: None,
            thinking: Thinking::default(),
            notice: None,
            alerts: Vec::new(),
            now: 0,
            turn_seed: random.u64(..),
            random,
        }
    }

    /// The game on the board: the tab's own, or that of a lesson.
    pub fn game(&self) -> &Game {
        match &self.tab.mode {
            Mode::Playing | Mode::SettingPuzzle(_) => &self.tab.record.game,
            Mode::Puzzle(attempt) => &attempt.game,
            Mode::Review(reviewing) => &reviewing.game,
            Mode::Practice(practice) => &practice.game,
            Mode::Study(study) => &study.line,
            Mode::Setup(editor) => &editor.game,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.tab.mode == Mode::Playing
    }

    /// Drops everything that spoke of the position before.
    fn board_changed(&mut self) {
        (self.notice, self.hinting, self.values) = (None, Hinting::Off, None);
        self.thinking.leave_position();
        self.turn_seed = self.random.u64(..);
        self.alerts.retain(Alert::outlasts_a_move);
    }

    fn new_id(&mut self) -> Id {
        Id::random(&mut self.random)
    }
}
