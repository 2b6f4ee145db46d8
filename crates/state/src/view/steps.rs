//! The buttons for what can be done next.

use crate::{
    Action,
    words::{Text, say},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub label: Text,
    pub icon: Glyph,
    /// `None` shares the link.
    pub action: Option<Action>,
    /// It is the obvious thing to do.
    pub leads: bool,
}

/// The page's icons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Glyph {
    Again,
    Branch,
    Bulb,
    Calendar,
    Clock,
    Close,
    Down,
    Download,
    Equals,
    First,
    Flag,
    Globe,
    Grid,
    Last,
    Left,
    Magnifier,
    Minus,
    Mirror,
    Paste,
    Pause,
    Pencil,
    People,
    Play,
    Plus,
    Question,
    Redo,
    Right,
    Robot,
    Share,
    Sliders,
    Star,
    Tick,
    Trash,
    Trophy,
    Undo,
    Upload,
}

impl Step {
    /// The row has room for this many.
    pub(crate) const MOST: usize = 4;

    pub(crate) fn new(label: Text, icon: Glyph, action: impl Into<Action>) -> Self {
        Self { label, icon, action: Some(action.into()), leads: false }
    }

    pub(crate) fn leading(self) -> Self {
        Self { leads: true, ..self }
    }

    /// Pause or Resume, while the computer plays both sides or the clocks run.
    pub(crate) fn pause<A: Into<Action>>(is_paused: bool, pause: fn(bool) -> A) -> Self {
        match is_paused {
            true => Self::new(say!("resume"), Glyph::Play, pause(false)).leading(),
            false => Self::new(say!("pause"), Glyph::Pause, pause(true)),
        }
    }
}
