//! The buttons for what can be done next.

use crate::{
    Action, Avatar, Destination, Dialog, Lineup, Swap2Stage,
    screens::play::PlayAction,
    words::{Text, names, say},
};
use noughts_rules::Player;

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub label: Text,
    pub icon: Glyph,
    /// Whom it brings to the board. They take the place of the icon.
    pub faces: Vec<Avatar>,
    /// `None` sends the link to the friend.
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
    Keyboard,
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
    Signal,
    Sliders,
    Smile,
    Speaker,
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
        Self { label, icon, faces: Vec::new(), action: Some(action.into()), leads: false }
    }

    pub(crate) fn leading(self) -> Self {
        Self { leads: true, ..self }
    }

    pub(crate) fn with_faces(self, faces: Vec<Avatar>) -> Self {
        Self { faces, ..self }
    }

    pub(crate) fn review() -> Self {
        Self::new(say!("review"), Glyph::Magnifier, Destination::Review)
    }

    pub(crate) fn finish() -> Self {
        Self::new(say!("finish"), Glyph::Flag, Action::Show(Dialog::Finish))
    }

    pub(crate) fn draw_answers() -> Vec<Self> {
        vec![
            Self::new(say!("accept-draw"), Glyph::Equals, PlayAction::AnswerDraw(true)),
            Self::new(say!("keep-playing"), Glyph::Play, PlayAction::AnswerDraw(false)),
        ]
    }

    pub(crate) fn swap2_choices(stage: Swap2Stage, stones: bool) -> Vec<Self> {
        let sides = Player::BOTH.map(|side| {
            let label = say!("take-side", side = names::side(side, stones));
            Self::new(label, Glyph::Tick, PlayAction::ChooseSide(Some(side)))
        });
        let add = Self::new(say!("add-two"), Glyph::Plus, PlayAction::ChooseSide(None));
        sides.into_iter().chain((stage == Swap2Stage::ChooseOrAdd).then_some(add)).collect()
    }

    /// One for each of these sides, by name if there are two.
    pub(crate) fn resignations(
        lineup: &Lineup,
        sides: &[Player],
        action: fn(Player) -> PlayAction,
    ) -> Vec<Self> {
        let label = |side: Player| match sides.len() {
            1 => say!("resign"),
            _ => say!("someone-resigns", name = names::seat(lineup, side)),
        };
        sides.iter().map(|&side| Self::new(label(side), Glyph::Flag, action(side))).collect()
    }

    /// Pause or Resume, while the computer plays both sides or the clocks run.
    pub(crate) fn pause<A: Into<Action>>(is_paused: bool, pause: fn(bool) -> A) -> Self {
        match is_paused {
            true => Self::new(say!("resume"), Glyph::Play, pause(false)).leading(),
            false => Self::new(say!("pause"), Glyph::Pause, pause(true)),
        }
    }
}
