//! What the worker is asked, and what becomes of its answers.

use crate::{Alert, Dialog, State, feedback::Hinting, screens::Advice, tab::InView};
use noughts_protocol::{Answer, Question};

impl State {
    /// What the worker should be working on.
    pub fn question(&self) -> Option<Question> {
        let (screen, feedback) = (self.tab.screen(), &self.feedback);
        // Nobody can watch two computers from behind a dialog.
        let is_unwatched = screen.is_spectating() && self.tab.dialog.is_some();
        // The computer's opening would take the place of a game that has just been deleted.
        let is_being_listed = self.is_playing() && self.tab.dialog == Some(Dialog::PastGames);
        if feedback.has_worker_failed() || is_being_listed {
            return None;
        }
        let own = screen.question(feedback.seed).filter(|_| !is_unwatched);
        own.or_else(|| self.advice_question()).or_else(|| self.mistakes_question())
    }

    fn advice(&self) -> Advice {
        match self.tab.screen().advice(&self.library) {
            Advice::HintsAndValues if !self.library.settings().values => Advice::Hints,
            advice => advice,
        }
    }

    fn advice_question(&self) -> Option<Question> {
        let game = || self.game().clone();
        match self.advice() {
            _ if self.feedback.hinting == Hinting::Wanted => {
                Some(self.tab.screen().hint_question().unwrap_or_else(|| Question::Hint(game())))
            }
            Advice::HintsAndValues if self.feedback.values.is_none() => {
                Some(Question::Values(game()))
            }
            _ => None,
        }
    }

    pub(crate) fn ask_for_hint(&mut self) {
        if self.advice() != Advice::None {
            self.feedback.ask_for_hint();
        }
    }

    /// An answer to anything but the current question is stale, and dropped.
    pub(crate) fn receive(&mut self, question: &Question, answer: Option<Answer>) {
        if self.question().as_ref() != Some(question) {
            return;
        }
        let Self { library, tab, feedback, .. } = self;
        match answer {
            None => feedback.raise(Alert::WorkerFailed),
            Some(Answer::Hint(hint)) => {
                feedback.hinting = Hinting::Shown(hint);
                tab.screen_mut().note_hint();
            }
            Some(Answer::Values(values)) => feedback.values = Some(values),
            Some(Answer::Mistakes(puzzles)) => self.receive_mistakes(puzzles),
            Some(Answer::Puzzle(Err(fault))) => {
                self.enter(InView::Play);
                self.feedback.raise(Alert::BadPuzzle(fault));
            }
            Some(answer) => tab.screen_mut().receive(question, answer, library, feedback),
        }
    }

    /// A setting or a change of players may have just ruled out what is on show.
    pub(crate) fn drop_forbidden_advice(&mut self) {
        let advice = self.advice();
        self.feedback.values.take_if(|_| advice != Advice::HintsAndValues);
        if advice == Advice::None {
            self.feedback.hinting = Hinting::Off;
        }
    }
}
