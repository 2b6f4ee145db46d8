//! What one tab has open, which a reload brings back.

use super::{
    Attempt, Card, Editor, Entrant, Id, Notice, People, Practice, Record, Reviewing, State, Study,
};
use noughts_protocol::Question;
use noughts_rules::{Game, Player, Ruleset, text::MAX_TEXT_BYTES};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tab {
    /// The game in hand. It waits here during a lesson.
    pub record: Record,
    /// This tab has just finished that game, so Undo takes its point back.
    pub(super) may_take_back: bool,
    /// Holds that game, if two computers play it.
    pub(super) paused: bool,
    /// The two people last seated, who come back when the computer leaves.
    pub(super) pair: [Id; 2],
    /// Unfinished games that were displaced, latest last, for "Back to your game".
    pub(super) waiting_games: Vec<Id>,
    /// An unsolved puzzle that was displaced.
    pub waiting_puzzle: Option<Attempt>,
    pub mode: Mode,
    pub dialog: Option<Dialog>,
    /// The text in the paste box.
    pub draft: String,
}

/// What the page is doing. Every mode but the first is a lesson, and leaves the game in hand alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Playing,
    /// Waiting for the worker to answer with a puzzle.
    SettingPuzzle(Question),
    Puzzle(Attempt),
    Review(Reviewing),
    Practice(Practice),
    Study(Study),
    Setup(Editor),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dialog {
    Games,
    CustomBoard,
    GomokuRules,
    HowToPlay(Ruleset),
    Puzzles,
    PastGames,
    Paste,
    /// The link as text, where it can be neither shared nor copied.
    Link,
    /// Who plays on this card.
    Seat(Card),
    Match,
    Finish,
    Settings,
    Language,
    /// Who to play against, from a position in a study.
    PlayFromHere,
    /// Saving and opening, from a study.
    Files,
}

impl Dialog {
    /// The dialog that this one is opened from.
    pub fn parent(self) -> Option<Self> {
        match self {
            Self::CustomBoard | Self::GomokuRules | Self::HowToPlay(_) => Some(Self::Games),
            Self::Paste => Some(Self::PastGames),
            _ => None,
        }
    }
}

impl Tab {
    pub(super) fn new(id: Id, people: &People) -> Self {
        let pair = people.pair(People::FIRST_TWO);
        Self {
            pair: pair.each_ref().map(|person| person.id),
            record: Record::new(
                id,
                Game::new(Ruleset::CLASSIC),
                pair.map(Entrant::Person),
                Player::X,
            ),
            may_take_back: false,
            paused: false,
            waiting_games: Vec::new(),
            waiting_puzzle: None,
            mode: Mode::Playing,
            dialog: None,
            draft: String::new(),
        }
    }

    /// What a reload brings back. Of the dialogs, only the paste box holds anything to lose.
    pub(super) fn for_reload(&self) -> Self {
        let draft = if self.draft.len() > MAX_TEXT_BYTES { "" } else { &self.draft };
        let dialog = self.dialog.filter(|&dialog| dialog == Dialog::Paste);
        Self { dialog, draft: draft.to_owned(), ..self.clone() }
    }

    /// What a new tab starts from, when this one was the last in use.
    pub(super) fn for_new_tab(&self) -> Self {
        // This copy shares its room with the games, which a large file must not crowd out.
        let mut tab =
            Self { may_take_back: false, dialog: None, draft: String::new(), ..self.clone() };
        if matches!(&tab.mode, Mode::Study(study) if !study.can_be_kept()) {
            tab.mode = Mode::Playing;
        }
        tab
    }

    /// How many times Back has something to close.
    pub fn depth(&self) -> usize {
        let lessons = match self.mode {
            Mode::Playing => 0,
            Mode::Practice(_) => 2,
            _ => 1,
        };
        lessons + std::iter::successors(self.dialog, |dialog| dialog.parent()).count()
    }
}

impl State {
    pub(super) fn show_dialog(&mut self, dialog: Option<Dialog>) {
        self.tab.dialog = dialog;
        self.alerts.retain(|alert| !alert.belongs_to_a_dialog());
        self.notice.take_if(|notice| matches!(notice, Notice::Restored(_)));
    }

    /// Closes whatever is on top.
    pub(super) fn go_back(&mut self) {
        match (self.tab.dialog, &self.tab.mode) {
            (Some(dialog), _) => self.show_dialog(dialog.parent()),
            (None, Mode::Playing) => {}
            (None, Mode::Practice(practice)) => {
                self.enter(Mode::Review(practice.reviewing.clone()));
            }
            (None, _) => self.enter(Mode::Playing),
        }
    }

    /// Puts something else on the board. A study, or a puzzle still being solved, waits for a way back.
    pub(super) fn enter(&mut self, mode: Mode) {
        match std::mem::replace(&mut self.tab.mode, mode) {
            Mode::Puzzle(attempt) if !attempt.is_over() => self.tab.waiting_puzzle = Some(attempt),
            Mode::Setup(editor) => self.put_setup_aside(&editor.game),
            Mode::Study(study) => self.put_study_aside(study),
            _ => {}
        }
        self.show_dialog(None);
        self.board_changed();
    }
}
