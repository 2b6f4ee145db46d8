//! The screens. Each has private fields and its own actions. A room also takes the play
//! screen's actions, since it has the same buttons.

pub(crate) mod attempt;
pub mod far_away;
pub mod lesson;
pub mod play;
pub mod puzzle;
pub mod review;
pub mod setup;
pub mod study;

use crate::{Feedback, Library, Notice, Query, view::View};
use noughts_protocol::{Answer, Question};
use noughts_rules::{Game, Point};

/// What every screen answers. Most have no use for some of it, and keep the default.
pub(crate) trait Screen {
    /// The game on the board.
    fn game(&self) -> &Game;

    /// What to draw, and what to say.
    fn view(&self, library: &Library, feedback: &Feedback) -> View;

    /// A person has picked this cell, by a tap, a click or a key.
    fn play(&mut self, point: Point, library: &mut Library, feedback: &mut Feedback);

    fn undo(&mut self, _library: &mut Library, _feedback: &mut Feedback) {}

    fn redo(&mut self, _library: &mut Library, _feedback: &mut Feedback) {}

    /// Shows this many moves of the game, where it can be stepped through.
    fn step(&mut self, _moves: usize, _feedback: &mut Feedback) {}

    /// What this screen wants from the worker. `seed` varies the computer's moves.
    fn question(&self, _seed: u64) -> Option<Question> {
        None
    }

    /// What to ask for a hint, where that is not simply the best move.
    fn hint_question(&self) -> Option<Question> {
        None
    }

    /// A hint has been shown.
    fn note_hint(&mut self) {}

    /// Takes the answer to the current question.
    fn receive(
        &mut self,
        _question: &Question,
        _answer: Answer,
        _library: &mut Library,
        _feedback: &mut Feedback,
    ) {
    }

    fn advice(&self, _library: &Library) -> Advice {
        Advice::None
    }

    /// Whether the computer plays both sides.
    fn is_spectating(&self) -> bool {
        false
    }

    /// What Share puts after the `#`.
    fn link_text(&self) -> String {
        self.game().to_string()
    }

    /// That link has been handed over.
    fn shared(&mut self, copied: bool, feedback: &mut Feedback) {
        feedback.note(Notice::Shared { copied, is_of_game: false });
    }

    /// The stored games and studies that must stay in memory while this screen is in view.
    fn queries(&self) -> Vec<Query> {
        Vec::new()
    }

    /// The player is leaving on purpose, and not by a slip of Back or for a link.
    fn cancel(&mut self, _library: &mut Library) {}
}

/// The help that whoever is to move may have just now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Advice {
    None,
    Hints,
    HintsAndValues,
}
