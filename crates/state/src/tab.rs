//! What one tab has open, which a reload brings back.

use crate::{
    Dialog, Id, Library,
    learn::ChosenLearner,
    screens::{
        Screen,
        far_away::{FarAway, Rest},
        lesson::LessonScreen,
        play::Play,
        puzzle::PuzzleScreen,
        review::ReviewScreen,
        setup::SetupScreen,
        study::StudyScreen,
    },
};
use noughts_rules::text::MAX_TEXT_BYTES;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Tab {
    /// It waits here while another screen is in view.
    pub play: Play,
    /// While a room is open, it takes the place of the play screen.
    #[serde(default)]
    pub room: Option<FarAway>,
    /// The wait that the relay has asked for. It applies to every room.
    #[serde(default)]
    pub relay_rest: Rest,
    pub in_view: InView,
    /// An unsolved puzzle that was displaced.
    pub waiting_puzzle: Option<Box<PuzzleScreen>>,
    #[serde(default)]
    pub learner: Option<ChosenLearner>,
    #[serde(default, skip_serializing_if = "holds_nothing_to_lose")]
    pub dialog: Option<Dialog>,
    /// The text in the paste box.
    #[serde(default, skip_serializing_if = "is_too_long")]
    pub draft: String,
    /// The link or the room for which the page has gone to fetch a newer release.
    #[serde(default)]
    pub sought_release: Option<Id>,
}

/// Each screen but the first has a board of its own, so it can change no game and no score.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum InView {
    Play,
    Puzzle(Box<PuzzleScreen>),
    Lesson(Box<LessonScreen>),
    Review(Box<ReviewScreen>),
    Study(Box<StudyScreen>),
    Setup(Box<SetupScreen>),
}

impl Tab {
    pub fn new(library: &mut Library) -> Self {
        Self::playing(Play::new(library))
    }

    pub fn playing(play: Play) -> Self {
        Self {
            play,
            room: None,
            relay_rest: Rest::default(),
            sought_release: None,
            in_view: InView::Play,
            waiting_puzzle: None,
            learner: None,
            dialog: None,
            draft: String::new(),
        }
    }

    pub fn screen(&self) -> &dyn Screen {
        match &self.in_view {
            InView::Play => match &self.room {
                Some(room) => room,
                None => &self.play,
            },
            InView::Puzzle(puzzle) => &**puzzle,
            InView::Lesson(lesson) => &**lesson,
            InView::Review(review) => &**review,
            InView::Study(study) => &**study,
            InView::Setup(setup) => &**setup,
        }
    }

    pub fn screen_mut(&mut self) -> &mut dyn Screen {
        match &mut self.in_view {
            InView::Play => match &mut self.room {
                Some(room) => room,
                None => &mut self.play,
            },
            InView::Puzzle(puzzle) => &mut **puzzle,
            InView::Lesson(lesson) => &mut **lesson,
            InView::Review(review) => &mut **review,
            InView::Study(study) => &mut **study,
            InView::Setup(setup) => &mut **setup,
        }
    }

    /// For a tab that starts as a copy of another: what that one made is not this one's to undo.
    pub fn disown(&mut self) {
        self.play.disown();
        if let InView::Setup(setup) = &mut self.in_view {
            setup.disown();
        }
    }
}

fn holds_nothing_to_lose(dialog: &Option<Dialog>) -> bool {
    !matches!(dialog, Some(Dialog::Paste | Dialog::Invitation | Dialog::Join))
}

fn is_too_long(draft: &str) -> bool {
    draft.len() > MAX_TEXT_BYTES
}
