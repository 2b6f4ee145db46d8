//! Whose turn it is, and making a move.

use super::{Play, Stopwatch};
use crate::{
    Feedback, Library, List, Notice, Query, Record, Standing, Swap2Stage, screens::Screen,
};
use noughts_protocol::Swap2Step;
use noughts_rules::{Outcome, Player, Point};

/// After this many draws in a row, another game is offered.
const DRAWS_RUNNING: usize = 3;

pub(super) fn latest_results() -> Query {
    Query::newest(List::Finished, DRAWS_RUNNING)
}

impl Play {
    /// The seat that must act now; `None` once the game is over.
    pub fn actor(&self) -> Option<Player> {
        let is_going = self.game().position().outcome().is_none() && self.early_end().is_none();
        is_going.then(|| self.record().actor_after(self.game().moves().len()))
    }

    pub fn swap2_stage(&self) -> Option<Swap2Stage> {
        self.record().swap2_stage(self.game().moves().len())
    }

    /// Whether a person on this device has to choose a side now.
    pub(super) fn must_choose_side(&self) -> bool {
        self.swap2_stage().is_some_and(Swap2Stage::is_choice) && self.is_actor_here()
    }

    pub(super) fn can_play(&self) -> bool {
        self.is_actor_here() && !self.must_choose_side()
    }

    fn is_actor_here(&self) -> bool {
        let is_here = |side| self.record().lineup[side].level().is_none();
        self.actor().is_some_and(is_here) && !self.is_paused()
    }

    pub fn is_paused(&self) -> bool {
        match self.open.is_looking_back() {
            true => self.is_spectating(),
            false => self.record().standing == Standing::Paused,
        }
    }

    /// Whether the game on the board has been played to its end in this tab.
    pub(crate) fn has_just_finished(&self) -> bool {
        self.record().outcome().is_some() && self.open.had_last_word()
    }

    pub(super) fn play_by_hand(
        &mut self,
        point: Point,
        library: &mut Library,
        feedback: &mut Feedback,
    ) {
        if self.can_play() && !self.is_held_by_helper(point, library, feedback) {
            self.make_move(point, library, feedback);
        }
    }

    pub(super) fn make_move(
        &mut self,
        point: Point,
        library: &mut Library,
        feedback: &mut Feedback,
    ) {
        let lineup = &self.record().lineup;
        let (mover, players) = (lineup[self.game().position().to_play()].who(), lineup.players());
        let match_before = library.current_match(players).number;
        let played = self.open.play(point, mover, self.clocks_after_turn(1, library), library);
        self.draw_offer.take_if(|_| played.is_ok());
        feedback.tried(point, played);
        if library.current_match(players).number != match_before && self.group_at_board().is_none()
        {
            feedback.notice = Some(Notice::NewMatch);
        }
        if played.is_ok() && self.has_just_finished() {
            self.offer_another_game(library, feedback);
        }
    }

    pub(super) fn pause(&mut self, paused: bool, library: &mut Library) {
        let can_wait = self.is_spectating() || self.is_paused() || self.is_timed(library);
        if can_wait && self.actor().is_some() && paused != self.is_paused() {
            let standing = if paused { Standing::Paused } else { Standing::Going };
            self.open.change(library, |record| record.standing = standing);
            self.stopwatch.is_wanted = !paused;
        }
    }

    pub(super) fn take_swap2_step(
        &mut self,
        step: Swap2Step,
        library: &mut Library,
        feedback: &mut Feedback,
    ) {
        match step {
            Swap2Step::Take(side) => self.choose_side(Some(side), library),
            Swap2Step::Place(stones) => {
                self.choose_side(None, library);
                stones.into_iter().for_each(|point| self.make_move(point, library, feedback));
            }
        }
        feedback.board_changed();
    }

    /// A side, or with `None` two more stones.
    pub(super) fn choose_side(&mut self, side: Option<Player>, library: &mut Library) {
        let stage = self.record().swap2_stage(self.game().moves().len());
        if stage.is_some_and(|stage| stage.offers(side)) {
            let clocks = self.clocks_after_turn(0, library);
            self.open.change(library, |record| {
                record.choose_side(side);
                record.clocks = clocks;
            });
            self.stopwatch = Stopwatch::default();
        }
    }

    fn offer_another_game(&self, library: &mut Library, feedback: &mut Feedback) {
        let results = library.games().newest_first().filter_map(Record::outcome);
        let draws = results.take(DRAWS_RUNNING).filter(|&result| result == Outcome::Draw).count();
        if draws == DRAWS_RUNNING
            && !library.settings().offered_another_game
            && !self.is_spectating()
        {
            library.configure(|settings| settings.offered_another_game = true);
            feedback.notice = Some(Notice::TryAnotherGame);
        }
    }
}
