//! What the player should be told. The page chooses the words.

use super::{BackupError, Language, State};
use noughts_formats::FileError;
use noughts_protocol::PuzzleFault;
use noughts_rules::{MoveError, Point, SetupError, TextError};
use std::mem::discriminant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// This cell was tried, and may not be played.
    Refused(Point, MoveError),
    /// A first tap on a small cell, waiting for a second.
    Aimed(Point),
    /// A move was tried on the turn of a friend who plays by link.
    FriendsTurn,
    BadSetup(SetupError),
    /// In a set-up, this cell has been marked or emptied.
    Toggled(Point),
    /// A variation has been removed.
    Removed,
    KeyReminder,
    Shared {
        copied: bool,
        holds_name: bool,
    },
    NewMatch,
    /// Three games in a row were drawn.
    TryAnotherGame,
    /// A backup was restored, and added this many games.
    Restored(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    BadLink(TextError),
    BadPaste(TextError),
    /// With its name, which pasted text lacks.
    BadFile(String, FileError),
    BadPuzzle(PuzzleFault),
    BadBackup(BackupError),
    /// A study has moves that the rule just chosen does not allow.
    IllegalUnderRule,
    OldLink(OldLink),
    /// Its words could not be fetched.
    NoLanguage(Language),
    WorkerFailed,
    NotSaved,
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
    /// It takes the game another way, so both are kept.
    Diverged,
}

impl Alert {
    pub(super) fn outlasts_a_move(&self) -> bool {
        matches!(self, Self::NoLanguage(_) | Self::NotSaved | Self::DamagedSave | Self::NewerSave)
    }

    pub(super) fn belongs_to_a_dialog(&self) -> bool {
        matches!(
            self,
            Self::BadPaste(_) | Self::BadFile(..) | Self::IllegalUnderRule | Self::BadBackup(_)
        )
    }
}

impl State {
    /// Shows an alert, in place of any other of its kind.
    pub(super) fn raise(&mut self, alert: Alert) {
        self.alerts.retain(|shown| discriminant(shown) != discriminant(&alert));
        self.alerts.push(alert);
    }

    pub(super) fn dismiss(&mut self, alert: &Alert) {
        self.alerts.retain(|shown| shown != alert);
    }
}
