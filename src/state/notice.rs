//! What the player should be told. The page chooses the words.

use crate::rules::{Point, TextError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Taken(Point),
    /// A first tap on a small cell, waiting for a second.
    Aimed(Point),
    KeyReminder,
    Copied,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    BadLink(TextError),
    WorkerFailed,
    NotSaved,
    DamagedSave,
    NewerSave,
}
