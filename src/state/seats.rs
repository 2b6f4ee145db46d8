//! Who sits where.

use super::{Person, Round, Scoring, State};
use crate::rules::{Level, Seat};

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

    /// Whether the computer plays both sides.
    pub fn is_spectating(&self) -> bool {
        !self.round().has_human()
            && self.reviewing.as_ref().is_none_or(|reviewing| reviewing.branch.is_some())
    }

    pub fn is_paused(&self) -> bool {
        self.paused && self.is_spectating()
    }

    pub(super) fn choose_opponent(&mut self, level: Option<Level>) {
        let opponent = level.map_or(Seat::Human, Seat::Computer);
        self.seat(match self.desk.round.seats {
            [Seat::Computer(_), Seat::Human] => [opponent, Seat::Human],
            _ => [Seat::Human, opponent],
        });
    }

    pub(super) fn choose_level(&mut self, level: Level) {
        if self.desk.round.has_human() {
            return self.choose_opponent(Some(level));
        }
        let paused = self.paused;
        self.seat([self.desk.round.seats[0], Seat::Computer(level)]);
        self.paused = paused;
    }

    /// A game in progress goes on with its new players. A finished one keeps those who played it.
    pub(super) fn seat(&mut self, seats: [Seat; 2]) {
        if seats == self.desk.round.seats {
            return;
        }
        self.end_lesson();
        if self.desk.round.outcome().is_some() {
            self.start(self.desk.round.game.ruleset());
        }
        let round = self.desk.round.clone();
        let starter = if round.game.history().is_empty() { Person::One } else { round.starter };
        // Once both sides have moved, the result would not be these players' own.
        // Undone moves count, since Redo brings them back.
        let mixed = round.game.history().len() >= 2;
        self.revise(Round {
            seats,
            starter,
            scoring: if mixed { Scoring::Never } else { round.scoring },
            ..round
        });
        self.record.settings.level = self.level();
    }
}
