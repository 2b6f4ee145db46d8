//! Resigning, and offering a draw.

use super::Play;
use crate::{Feedback, Library, Notice, screens::Screen};
use noughts_protocol::Judgement;
use noughts_rules::{EarlyEnd, Player};

/// From this many moves on, New game asks what should become of the game. Classic never has as many.
const WELL_UNDER_WAY: usize = 10;

impl Play {
    /// How the game ended early, unless Undo is looking back before that.
    pub fn early_end(&self) -> Option<EarlyEnd> {
        self.record().early_end().filter(|_| !self.open.is_looking_back())
    }

    /// The sides that a person here could resign for, whoever is to act first.
    pub fn resigners(&self) -> Vec<Player> {
        let record = self.record();
        let is_open =
            record.has_marks() && record.lineup.friend().is_none() && !self.open.is_looking_back();
        let sides =
            self.actor().filter(|_| is_open).into_iter().flat_map(|actor| [actor, actor.other()]);
        sides.filter(|&side| record.lineup[side].level().is_none()).collect()
    }

    pub(crate) fn is_well_under_way(&self) -> bool {
        self.game().moves().len() >= WELL_UNDER_WAY
            && self.record().unscored.is_none()
            && !self.resigners().is_empty()
    }

    /// Returns whether that side could.
    pub(super) fn resign(
        &mut self,
        side: Player,
        library: &mut Library,
        feedback: &mut Feedback,
    ) -> bool {
        let may_resign = self.resigners().contains(&side);
        if may_resign {
            self.end_early(EarlyEnd::Resigned(side), library, feedback);
        }
        may_resign
    }

    pub(super) fn offer_draw(&mut self) {
        self.draw_offer = self.resigners().first().copied();
    }

    pub(super) fn answer_draw(
        &mut self,
        accepts: bool,
        library: &mut Library,
        feedback: &mut Feedback,
    ) {
        match self.draw_offer.take() {
            Some(_) if accepts => self.end_early(EarlyEnd::Agreed, library, feedback),
            Some(_) => feedback.note(Notice::DrawDeclined),
            None => {}
        }
    }

    /// Whether an offer is waiting for the computer, and not for a person.
    pub(super) fn computer_weighs_draw(&self) -> bool {
        self.draw_offer.is_some_and(|side| self.record().lineup[side.other()].level().is_some())
    }

    /// The computer accepts unless it stands better. `judgement` is for the side to move.
    pub(super) fn weigh_draw(
        &mut self,
        judgement: Judgement,
        library: &mut Library,
        feedback: &mut Feedback,
    ) {
        let is_to_move = self.draw_offer != Some(self.game().position().to_play());
        let own_chance = if is_to_move { judgement.chance } else { 100 - judgement.chance };
        self.answer_draw(own_chance <= 50, library, feedback);
    }

    pub(super) fn end_early(
        &mut self,
        end: EarlyEnd,
        library: &mut Library,
        feedback: &mut Feedback,
    ) {
        self.draw_offer = None;
        self.open.end_early(end, self.clocks(library), library);
        feedback.board_changed();
    }
}
