//! How rounds come onto the board, and go to the shelf and the ledger.

use super::{Person, Round, Scoring, State};
use crate::records::Link;
use crate::rules::{Game, Ruleset};

const SHELF_SIZE: usize = 8;

impl State {
    /// Records a later version of the desk's round.
    pub(super) fn file(&mut self, mut round: Round) {
        // Tabs that opened on the same empty board each begin a game of their own.
        if self.desk.round.game.history().is_empty() {
            round.id = self.next_id();
        }
        let filed = self.record.ledger.find(round.id);
        // A copy that is only being looked through needs no place in the list.
        let listed = filed.is_some() || round.scoring != Scoring::Idle;
        match filed {
            // Another tab has made the same move.
            Some(filed) if filed.game == round.game && filed.seats == round.seats => {
                round = filed.clone()
            }
            // Another tab has taken this game its own way, so from here they are two games.
            Some(filed) if *filed != self.desk.round => {
                // A result that the other tab has made final must not count again.
                if filed.game == self.desk.round.game && round.scoring == Scoring::Counts {
                    round.scoring = filed.scoring;
                }
                round.id = self.next_id();
            }
            _ => {}
        }
        if listed {
            self.record.ledger.file(&round);
        }
        self.desk.round = round;
    }

    pub(super) fn start(&mut self, ruleset: Ruleset) {
        let last = &self.desk.round;
        let starter = if self.record.settings.keep_x {
            Person::One
        } else if last.outcome().is_some() {
            last.starter.other()
        } else {
            last.starter
        };
        let seats = last.seats;
        let id = self.next_id();
        self.bring(Round { id, game: Game::new(ruleset), seats, starter, scoring: Scoring::Idle });
    }

    pub(super) fn start_match(&mut self) {
        self.record.ledger.start_match(self.desk.round.seats);
        self.start(self.desk.round.game.ruleset());
        self.desk.round.starter = Person::One;
    }

    pub(super) fn open(&mut self, link: Link) {
        let mut round = Round::from_link(self.next_id(), link);
        let is_answered = |earlier: &&Round| {
            earlier.is_in_progress()
                && earlier.has_two_humans()
                && round.has_two_humans()
                && earlier.game.ruleset() == round.game.ruleset()
                && round.game.moves().starts_with(earlier.game.history())
        };
        // A friend's reply is the same game: it keeps its place in the list, and each keeps their mark.
        match self.record.ledger.rounds().iter().find(is_answered) {
            Some(earlier) if earlier.game == round.game => round = earlier.clone(),
            Some(earlier) => (round.id, round.starter) = (earlier.id, earlier.starter),
            None => {}
        }
        if !self.record.ledger.rounds().iter().any(|filed| filed.game == round.game) {
            self.record.ledger.file(&round);
        }
        self.bring(round);
    }

    /// A finished game opens as a copy, so that its record and its point stay as they are.
    pub(super) fn reopen(&mut self, id: u64) {
        let Some(mut round) = self.record.ledger.find(id).cloned() else { return };
        if round.outcome().is_some() {
            (round.id, round.scoring) = (self.next_id(), Scoring::Idle);
        }
        self.bring(round);
    }

    pub(super) fn unshelve(&mut self) {
        let Some(round) = self.desk.shelved.pop() else { return };
        let waiting = self.desk.shelved.len();
        self.bring(round);
        // The game just left goes to the back, so that pressing again reaches the older ones.
        if self.desk.shelved.len() > waiting {
            self.desk.shelved.rotate_right(1);
        }
    }

    /// Puts a round on the board. Another that it displaces is shelved, or if finished, settled.
    fn bring(&mut self, round: Round) {
        let id = round.id;
        let displaced = std::mem::replace(&mut self.desk.round, round);
        self.desk.shelved.retain(|shelved| shelved.id != id && shelved.id != displaced.id);
        if displaced.outcome().is_some() {
            self.record.ledger.settle(|filed| filed.id == displaced.id);
        } else if displaced.is_in_progress() && displaced.id != id {
            self.desk.shelved.push(displaced);
            if self.desk.shelved.len() > SHELF_SIZE {
                self.desk.shelved.remove(0);
            }
        }
        self.end_lesson();
    }
}
