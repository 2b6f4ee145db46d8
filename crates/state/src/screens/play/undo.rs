//! Undoing and redoing.

use super::Play;
use crate::{Feedback, Library, Seat, Standing, Swap2Stage, library::Swap2, screens::Screen};
use noughts_rules::Player;

impl Play {
    pub(super) fn can_undo(&self, library: &Library) -> bool {
        self.can_take_back_decision(library)
            || self.undo_target(library).is_some()
            || self.undo_reaches_last_result(library)
    }

    /// Undo takes back the latest decision alone, if one has followed the last move.
    pub(super) fn take_back(&mut self, library: &mut Library, feedback: &mut Feedback) {
        if self.can_take_back_decision(library) {
            self.open.change(library, |record| match record.early_end() {
                Some(_) => record.standing = Standing::Going,
                None => record.swap2 = Some(Swap2::default()),
            });
            self.draw_offer = None;
            feedback.board_changed();
        } else if self.undo_reaches_last_result(library) {
            self.undo_last_result(library);
            feedback.board_changed();
        } else {
            self.seek(self.undo_target(library), library, feedback);
        }
    }

    /// An early end, or the choice to add two stones in Swap2.
    fn can_take_back_decision(&self, library: &Library) -> bool {
        if let Some(end) = self.early_end() {
            let is_concerned = |side: &Player| end.loser().is_none_or(|loser| loser == *side);
            let mut concerned = Player::BOTH.into_iter().filter(is_concerned);
            return self.open.can_take_back_early_end(library)
                && concerned.all(|side| self.allows_help(side, library));
        }
        let has_just_chosen =
            self.swap2_stage() == Some(Swap2Stage::PlaceTwo) && self.game().moves().len() == 3;
        has_just_chosen && !self.open.is_looking_back() && self.undo_stops_at(3, library)
    }

    /// The number of moves that Undo would leave.
    fn undo_target(&self, library: &Library) -> Option<usize> {
        let floor = self.record().swap2.map_or(0, Swap2::fixed_moves);
        (floor..self.game().moves().len()).rev().find(|&moves| self.undo_stops_at(moves, library))
    }

    /// The number of moves that Redo would go on to.
    pub(super) fn redo_target(&self, library: &Library) -> Option<usize> {
        let (shown, last) = (self.game().moves().len(), self.game().history().len());
        let target =
            (shown + 1..=last).find(|&moves| moves == last || self.undo_stops_at(moves, library));
        target.filter(|_| self.allows_any_help(library))
    }

    /// Undo and Redo pass over the computer's turns, or it would move again at once, and over the
    /// turns of someone who has no take-backs.
    fn undo_stops_at(&self, moves: usize, library: &Library) -> bool {
        let side = self.record().actor_after(moves);
        let is_computer = matches!(self.record().lineup[side], Seat::Computer(_));
        self.is_spectating() || (!is_computer && self.allows_help(side, library))
    }

    pub(super) fn seek(
        &mut self,
        moves: Option<usize>,
        library: &mut Library,
        feedback: &mut Feedback,
    ) {
        let Some(moves) = moves else { return };
        self.open.seek(moves, library);
        self.draw_offer = None;
        if self.is_spectating() {
            self.pause(true, library);
        }
        feedback.board_changed();
    }
}
