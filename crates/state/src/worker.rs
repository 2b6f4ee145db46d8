//! What the worker should be working on, and what its answers change.

use super::{Alert, Control, Mode, State};
use noughts_protocol::{Answer, Hint, Question};

#[derive(Clone, Debug, PartialEq)]
pub enum Hinting {
    Off,
    Wanted,
    Shown(Hint),
}

impl State {
    pub fn question(&self) -> Option<Question> {
        // Nobody can watch two computers from behind a dialog.
        let is_held = self.is_paused() || (self.is_spectating() && self.tab.dialog.is_some());
        if is_held || self.has_worker_failed() {
            return None;
        }
        let game = || self.game().clone();
        match &self.tab.mode {
            Mode::SettingPuzzle(question) => return Some(question.clone()),
            Mode::Review(reviewing) => return reviewing.question(),
            Mode::Study(study) => return self.thinking.question(&study.line),
            _ => {}
        }
        match (self.control(self.actor()?), &self.tab.mode) {
            (Control::Computer(_), Mode::Puzzle(attempt)) => {
                Some(Question::Defend(game(), attempt.moves_left()))
            }
            (Control::Computer(level), _) if self.swap2_stage().is_some() => {
                Some(Question::Swap2(game(), level, self.turn_seed))
            }
            (Control::Computer(level), _) => Some(Question::Move(game(), level, self.turn_seed)),
            _ if self.hinting == Hinting::Wanted && self.can_hint() => Some(Question::Hint(game())),
            _ => (self.shows_values() && self.values.is_none()).then(|| Question::Values(game())),
        }
    }

    pub fn has_worker_failed(&self) -> bool {
        self.alerts.contains(&Alert::WorkerFailed)
    }

    pub fn is_thinking(&self) -> bool {
        matches!(
            self.question(),
            Some(Question::Move(..) | Question::Defend(..) | Question::Swap2(..))
        )
    }

    pub fn can_hint(&self) -> bool {
        // A study has its own advice, and the best move is no good way to open Swap2.
        let is_game = !self.is_on_study_board() && self.swap2_stage().is_none();
        is_game && self.can_play() && self.allows_help(self.game().position().to_play())
    }

    /// The hint to draw.
    pub fn hint(&self) -> Option<&Hint> {
        match &self.hinting {
            Hinting::Shown(hint) if self.can_hint() => Some(hint),
            _ => None,
        }
    }

    /// Values would give a puzzle away.
    pub fn shows_values(&self) -> bool {
        self.settings.values && self.can_hint() && self.attempt().is_none()
    }

    pub(super) fn ask_for_hint(&mut self) {
        if self.can_hint() {
            self.notice = None;
            self.dismiss(&Alert::WorkerFailed);
            if self.hinting == Hinting::Off {
                self.hinting = Hinting::Wanted;
            }
        }
    }

    /// An answer to anything but the current question is stale, and dropped.
    pub(super) fn receive(&mut self, question: &Question, answer: Option<Answer>) {
        if self.question().as_ref() != Some(question) {
            return;
        }
        let Some(answer) = answer else { return self.raise(Alert::WorkerFailed) };
        match answer {
            Answer::Move(point) => self.play(point),
            Answer::Hint(hint) => self.hinting = Hinting::Shown(hint),
            Answer::Values(values) => self.values = Some(values),
            Answer::Judgement(judgement) => match question {
                Question::Judge(game) => self.thinking.note(game.moves(), judgement),
                _ => self.add_judgement(judgement),
            },
            Answer::Review(review) => self.show_review(review),
            Answer::Puzzle(puzzle) => self.begin_puzzle(puzzle),
            Answer::Candidates(candidates) => self.show_candidates(candidates),
            Answer::Swap2(step) => self.take_swap2_step(step),
            Answer::Defence(point, refutes) => self.defend(point, refutes),
        }
    }
}
