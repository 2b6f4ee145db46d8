//! Playing, undoing and redoing on the board in view.

use super::{Alert, Branch, Hinting, Notice, Round, Scoring, State};
use crate::rules::{MoveError, Point};

impl State {
    pub fn can_play(&self) -> bool {
        let studying = self.reviewing.as_ref().is_some_and(|reviewing| reviewing.branch.is_none());
        let refuted = self.desk.attempt.as_ref().is_some_and(|attempt| attempt.refuted);
        self.round().is_humans_turn() && !studying && !refuted && self.ordered.is_none()
    }

    /// The move count that Undo would return to. A lesson cannot be undone past its start.
    pub fn undo_target(&self) -> Option<usize> {
        let floor = match (&self.reviewing, &self.desk.attempt) {
            (Some(reviewing), _) if reviewing.branch == Some(Branch::Retry) => reviewing.retry().0,
            (None, Some(attempt)) if !attempt.is_solved() => attempt.puzzle.game.moves().len(),
            (None, None) if self.allows_help() => 0,
            _ => return None,
        };
        self.round().undo_target().filter(|&moves| moves >= floor)
    }

    pub fn redo_target(&self) -> Option<usize> {
        self.round().redo_target().filter(|_| self.allows_help() && !self.is_in_lesson())
    }

    pub(super) fn play(&mut self, point: Point) {
        let mut round = self.round().clone();
        // Playing an undone move again is a Redo, which makes no old game count a second time.
        let is_new = round.game.history().get(round.game.moves().len()) != Some(&point);
        // Undo has gone back past the change of players.
        let is_fresh = round.scoring == Scoring::Never && !round.both_have_moved();
        match round.game.play(point) {
            Ok(()) => {
                if is_fresh || (round.scoring == Scoring::Idle && is_new) {
                    round.scoring = Scoring::Counts;
                }
                if round.outcome().is_some() && !self.is_in_lesson() {
                    self.desk.shelved.clear();
                }
                self.revise(round);
            }
            Err(MoveError::Taken(point)) => self.notice = Some(Notice::Taken(point)),
            Err(_) => {}
        }
    }

    pub(super) fn seek(&mut self, moves: Option<usize>) {
        if let Some(moves) = moves {
            self.revise(Round { game: self.game().at(moves), ..self.round().clone() });
            self.paused = true;
        }
    }

    /// Replaces the round on the board with a later version of itself.
    pub(super) fn revise(&mut self, round: Round) {
        if let Some(reviewing) = &mut self.reviewing {
            reviewing.round = round;
        } else if let Some(attempt) = &mut self.desk.attempt {
            (attempt.round, attempt.refuted) = (round, false);
            if attempt.is_solved() {
                self.record.puzzles.credit(attempt);
            }
        } else {
            self.file(round);
        }
        self.board_changed();
    }

    /// Drops everything that spoke of the position before.
    pub(super) fn board_changed(&mut self) {
        (self.notice, self.hinting, self.values, self.ordered, self.paused) =
            (None, Hinting::Off, None, None, false);
        self.next_id();
        self.alerts.retain(|alert| !matches!(alert, Alert::BadLink(_) | Alert::WorkerFailed));
    }
}
