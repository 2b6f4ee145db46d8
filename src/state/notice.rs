//! What the player should be told. The page chooses the words.

use crate::rules::{Point, TextError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Taken(Point),
    KeyReminder,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    BadLink(TextError),
    WorkerFailed,
}
