//! The computer's seats and turns.

use super::{Alert, Person, Round, Scoring, State};
use crate::{
    advice::{Answer, Question},
    rules::{Level, Seat},
};

impl State {
    /// The level in play, else the one last chosen.
    pub fn level(&self) -> Level {
        self.desk
            .round
            .seats
            .iter()
            .rev()
            .find_map(|seat| seat.level())
            .unwrap_or(self.record.settings.level)
    }

    /// What the worker should be working on.
    pub fn question(&self) -> Option<Question> {
        if self.alerts.contains(&Alert::WorkerFailed) || self.is_paused() {
            return None;
        }
        let level = self.round().seat(self.round().turn()?).level()?;
        Some(Question::Move(self.game().clone(), level, self.latest_id))
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.question(), Some(Question::Move(..)))
    }

    pub fn is_paused(&self) -> bool {
        self.paused && !self.round().has_human()
    }

    /// An answer to anything but the current question is stale, and dropped.
    pub(super) fn receive(&mut self, question: &Question, answer: Option<Answer>) {
        if self.question().as_ref() != Some(question) {
            return;
        }
        match answer {
            Some(Answer::Move(point)) => self.play(point),
            None => self.alerts.push(Alert::WorkerFailed),
        }
    }

    pub(super) fn choose_opponent(&mut self, level: Option<Level>) {
        let opponent = level.map_or(Seat::Human, Seat::Computer);
        self.seat(match self.desk.round.seats {
            [Seat::Computer(_), Seat::Human] => [opponent, Seat::Human],
            _ => [Seat::Human, opponent],
        });
    }

    /// A game in progress goes on with its new players. A finished one keeps those who played it.
    pub(super) fn seat(&mut self, seats: [Seat; 2]) {
        if seats == self.desk.round.seats {
            return;
        }
        if self.desk.round.outcome().is_some() {
            self.start(self.desk.round.game.ruleset());
        }
        let round = self.desk.round.clone();
        let starter = if round.game.history().is_empty() { Person::One } else { round.starter };
        // Once both sides have moved, the result would not be these players' own.
        let mixed = round.game.moves().len() >= 2;
        self.revise(Round {
            seats,
            starter,
            scoring: if mixed { Scoring::Never } else { round.scoring },
            ..round
        });
        self.record.settings.level = self.level();
    }
}
