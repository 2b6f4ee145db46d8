//! What the player is told about the latest action and the position in view. None of it is saved.

use crate::{
    Language, Rejection,
    saving::{BackupError, Restored},
    words::Reading,
};
use noughts_protocol::{FileError, FileRemark, Hint, PuzzleFault, Values};
use noughts_rules::{MoveError, Point, SetupError, TextError};
use std::mem::discriminant;

#[derive(Clone, Debug)]
pub struct Feedback {
    /// A remark on the latest action.
    pub notice: Option<Notice>,
    /// Problems that stay on screen until they are dismissed.
    pub alerts: Vec<Alert>,
    pub(crate) hinting: Hinting,
    pub(crate) values: Option<Values>,
    pub(crate) oversight: Option<Oversight>,
    /// On a free choice in Ultimate, the centre of the board that a first digit has chosen.
    pub(crate) keyed_board: Option<Point>,
    /// How many notices there have been. A screen reader repeats one only if its text changes.
    pub(crate) notices: usize,
    /// Seeds the computer. It changes with the board, so an answer to an earlier question is
    /// known to be stale.
    pub(crate) seed: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Hinting {
    Off,
    Wanted,
    Shown(Hint),
}

/// A move that the helper has held back.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Oversight {
    pub tried: Point,
    /// The moves that win, or else those that do not lose at once.
    pub better: Vec<Point>,
    pub misses_win: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// This cell was tried, and may not be played.
    Refused(Point, MoveError),
    /// A first tap on a small cell, waiting for a second.
    Aimed(Point),
    /// A move was tried on the turn of a friend far away.
    FriendsTurn,
    BadSetup(SetupError),
    /// In a set-up, this cell has been marked or emptied.
    Toggled(Point),
    /// A variation has been removed.
    Removed,
    KeyReminder,
    /// A key has asked for part of the position to be read out.
    Read(Reading),
    /// A digit has chosen the small board with this centre, or the choice has been dropped.
    KeyedBoard(Option<Point>),
    Shared {
        copied: bool,
        /// It is of a game between two people, so it could be taken for an invitation.
        is_of_game: bool,
    },
    /// The link for a friend has gone to the clipboard.
    LetterCopied,
    /// A link was shared during Swap2, whose choice of sides it cannot hold.
    SharedWithoutSwap2,
    NewMatch,
    DrawDeclined,
    /// Three games in a row were drawn.
    TryAnotherGame,
    Restored(Restored),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    BadLink(TextError),
    BadPaste(TextError),
    /// With its name, which pasted text lacks.
    BadFile(String, FileError),
    /// A file has opened, but not quite as it is.
    AboutFile(Vec<FileRemark>),
    /// A study has been saved, and has grown past what can be opened.
    SavedTooLarge,
    BadPuzzle(PuzzleFault),
    BadBackup(BackupError),
    /// A study has moves that the rule just chosen does not allow.
    IllegalUnderRule,
    OldLink(OldLink),
    BadRoomLink(Rejection),
    /// Its words could not be fetched.
    NoLanguage(Language),
    WorkerFailed,
    NotSaved,
    /// The database does not answer.
    Unreadable,
    /// Not everything could be read, so no backup was written.
    NoBackup,
    DamagedSave,
    NewerSave,
}

/// Why a link did not simply add a friend's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OldLink {
    /// It was sent from here.
    Own,
    /// It has been opened before, and waits for a move.
    Repeated,
    /// The game has gone on since.
    Stale,
    Finished,
}

impl Alert {
    fn outlasts_a_move(&self) -> bool {
        matches!(
            self,
            Self::NoLanguage(_)
                | Self::NotSaved
                | Self::Unreadable
                | Self::DamagedSave
                | Self::NewerSave
        )
    }

    fn belongs_to_a_dialog(&self) -> bool {
        matches!(
            self,
            Self::BadPaste(_)
                | Self::BadFile(..)
                | Self::IllegalUnderRule
                | Self::BadBackup(_)
                | Self::NoBackup
        )
    }
}

impl Feedback {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            notice: None,
            alerts: Vec::new(),
            hinting: Hinting::Off,
            values: None,
            oversight: None,
            keyed_board: None,
            notices: 0,
            seed,
        }
    }

    pub fn hint(&self) -> Option<&Hint> {
        if let Hinting::Shown(hint) = &self.hinting { Some(hint) } else { None }
    }

    pub(crate) fn has_worker_failed(&self) -> bool {
        self.alerts.contains(&Alert::WorkerFailed)
    }

    /// Drops everything that spoke of the position before.
    pub(crate) fn board_changed(&mut self) {
        (self.notice, self.hinting, self.values) = (None, Hinting::Off, None);
        (self.oversight, self.keyed_board) = (None, None);
        self.seed = fastrand::Rng::with_seed(self.seed).u64(..);
        self.alerts.retain(Alert::outlasts_a_move);
    }

    /// Drops what spoke of the position before a friend's move. An open dialog keeps its messages.
    pub(crate) fn board_moved_on(&mut self) {
        self.notice.take_if(|notice| !matches!(notice, Notice::Restored(_)));
        self.keyed_board = None;
        self.alerts.retain(|alert| !matches!(alert, Alert::OldLink(_)));
    }

    /// Drops everything that spoke of the dialog before.
    pub(crate) fn dialog_changed(&mut self) {
        self.alerts.retain(|alert| !alert.belongs_to_a_dialog());
        self.notice.take_if(|notice| matches!(notice, Notice::Restored(_) | Notice::Read(_)));
    }

    /// Takes the result of trying a move. A refusal is explained, unless the board makes it plain.
    pub(crate) fn tried(&mut self, point: Point, result: Result<(), MoveError>) {
        match result {
            Ok(()) => self.board_changed(),
            Err(MoveError::GameOver | MoveError::OffBoard(..)) => {}
            Err(cause) => self.note(Notice::Refused(point, cause)),
        }
    }

    pub(crate) fn note(&mut self, notice: Notice) {
        if let Notice::KeyedBoard(centre) = notice {
            self.keyed_board = centre;
        }
        (self.notice, self.notices) = (Some(notice), self.notices + 1);
    }

    pub(crate) fn point_out(&mut self, oversight: Oversight) {
        (self.notice, self.hinting, self.oversight) = (None, Hinting::Off, Some(oversight));
    }

    pub(crate) fn ask_for_hint(&mut self) {
        (self.notice, self.oversight) = (None, None);
        self.dismiss(&Alert::WorkerFailed);
        if self.hinting == Hinting::Off {
            self.hinting = Hinting::Wanted;
        }
    }

    /// Shows an alert, in place of any other of its kind.
    pub(crate) fn raise(&mut self, alert: Alert) {
        // A restore that fails must not stand beside the news of an earlier one.
        if alert.belongs_to_a_dialog() {
            self.dialog_changed();
        }
        self.alerts.retain(|shown| discriminant(shown) != discriminant(&alert));
        self.alerts.push(alert);
    }

    pub(crate) fn dismiss(&mut self, alert: &Alert) {
        self.alerts.retain(|shown| shown != alert);
    }
}
