//! What the worker should be working on, and what its answers change.

use super::{Alert, Attempt, Reviewing, State};
use crate::protocol::{Answer, Hint, Question};

#[derive(Clone, Debug, PartialEq)]
pub enum Hinting {
    Off,
    Wanted,
    Shown(Hint),
}

impl State {
    pub fn question(&self) -> Option<Question> {
        if self.alerts.contains(&Alert::WorkerFailed) || self.is_paused() {
            return None;
        }
        if let Some((order, _)) = &self.ordered {
            return Some(order.clone());
        }
        let lesson = match &self.reviewing {
            Some(reviewing) if reviewing.branch.is_none() => return Reviewing::question(reviewing),
            Some(_) => None,
            None => self.desk.attempt.as_ref().and_then(Attempt::question),
        };
        let game = || self.game().clone();
        match self.round().seat(self.round().turn()?).level() {
            Some(level) => lesson.or_else(|| Some(Question::Move(game(), level, self.latest_id))),
            None if self.hinting == Hinting::Wanted && self.can_hint() => {
                Some(Question::Hint(game()))
            }
            None => {
                (self.shows_values() && self.values.is_none()).then(|| Question::Values(game()))
            }
        }
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.question(), Some(Question::Move(..) | Question::Defend(..)))
    }

    pub fn can_hint(&self) -> bool {
        self.can_play() && self.allows_help()
    }

    /// Values would give a puzzle away.
    pub fn shows_values(&self) -> bool {
        self.record.settings.values && self.can_hint() && self.desk.attempt.is_none()
    }

    /// An answer to anything but the current question is stale, and dropped.
    pub(super) fn receive(&mut self, question: &Question, answer: Option<Answer>) {
        if self.question().as_ref() != Some(question) {
            return;
        }
        let Some(answer) = answer else { return self.alerts.push(Alert::WorkerFailed) };
        match answer {
            Answer::Move(point) => self.play(point),
            Answer::Hint(hint) => self.hinting = Hinting::Shown(hint),
            Answer::Values(values) => self.values = Some(values),
            Answer::Judgement(judgement) => {
                self.reviewing.iter_mut().for_each(|reviewing| reviewing.judged.push(judgement))
            }
            Answer::Review(review) => {
                let step = review.opens_at;
                if let Some(reviewing) = &mut self.reviewing {
                    reviewing.review = Some(review);
                }
                self.show_step(step);
            }
            Answer::Puzzle(puzzle) => self.begin_puzzle(
                puzzle.ok().map(|found| found.0),
                self.ordered.as_ref().and_then(|order| order.1),
            ),
            Answer::Defence(point, refutes) => {
                self.play(point);
                self.desk.attempt.iter_mut().for_each(|attempt| attempt.refuted = refutes);
            }
        }
    }
}
