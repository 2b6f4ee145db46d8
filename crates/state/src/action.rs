//! Every way that the state can change. A tap, a key, a link and the computer all end here.

use crate::{
    Alert, Dialog, Face, Id, Notice, Settings,
    past_games::PastGamesAction,
    screens::{
        far_away::RoomAction,
        lesson::LessonAction,
        play::{GroupAction, PlayAction},
        puzzle::PuzzleAction,
        review::ReviewAction,
        setup::SetupAction,
        study::StudyAction,
    },
};
use noughts_protocol::{Answer, Daily, Day, OpenedFile, PuzzleKind, Question};
use noughts_rules::{Level, Point};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    // These go to whichever screen is in view.
    Move(Point),
    Undo,
    Redo,
    /// Shows this many moves of a review, or of the line in a study.
    Step(usize),
    Hint,
    /// The worker's answer, or `None` if it failed.
    Answer(Box<(Question, Option<Answer>)>),

    // Each screen's own actions.
    Play(PlayAction),
    Group(GroupAction),
    Room(RoomAction),
    Puzzle(PuzzleAction),
    Lesson(LessonAction),
    Review(ReviewAction),
    Study(StudyAction),
    Setup(SetupAction),
    PastGames(PastGamesAction),

    // Moving between screens and dialogs.
    Open(Destination),
    Show(Dialog),
    CloseDialog,
    /// Closes the dialog or screen that is on top.
    Back,

    /// The page has been shown or hidden. Clocks run only once it has been shown.
    Visible(bool),
    /// A clock has run out, or a wait has ended. Every action reads the time, and this one does no more.
    TimeUp,
    Configure(Settings),
    Rename(Id, String),
    ChooseFace(Id, Face),
    /// Gives a person the helper, or takes it away.
    SetHelper(Id, bool),
    /// Shows this person's progress in Learn, and gives them its lessons and puzzles.
    ChooseLearner(Id),
    /// Changes the text in the paste box.
    EditDraft(String),
    /// The link has gone to the clipboard, or else to the share sheet or the screen.
    Shared {
        copied: bool,
    },
    Notify(Notice),
    Raise(Alert),
    Dismiss(Alert),
}

/// What to put on the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    /// The game that is being played, which waits during everything else.
    Game,
    /// A game that starts at the position shown: against this level, or a second person.
    GameFromHere(Option<Level>),
    /// The text after a link's `#`. With today's date, a puzzle is known for the daily one.
    Link(String, Day),
    /// The text in the paste box, once it is known not to be a file.
    Draft(Day),
    Room(Id),
    Review,
    /// The lesson with this key.
    Lesson(&'static str),
    Puzzle(PuzzleKind),
    DailyPuzzle(Daily),
    /// One of the learner's own mistakes, by its fingerprint.
    OwnMistake {
        person: Id,
        fingerprint: Id,
    },
    WaitingPuzzle,
    /// A study of what is on the board.
    Study,
    StoredStudy(Id),
    /// A study of a file, with its name. Pasted text has none.
    File(String, OpenedFile),
    Setup,
}

impl Action {
    pub fn answer(question: Question, answer: Option<Answer>) -> Self {
        Self::Answer(Box::new((question, answer)))
    }
}

/// Lets a screen's own action be given wherever an [`Action`] is wanted.
macro_rules! actions_from {
    ($($variant:ident($kind:ty)),*) => {$(
        impl From<$kind> for Action {
            fn from(action: $kind) -> Self {
                Self::$variant(action)
            }
        }
    )*};
}

actions_from!(
    Play(PlayAction),
    Group(GroupAction),
    Room(RoomAction),
    Puzzle(PuzzleAction),
    Lesson(LessonAction),
    Review(ReviewAction),
    Study(StudyAction),
    Setup(SetupAction),
    PastGames(PastGamesAction),
    Open(Destination)
);
