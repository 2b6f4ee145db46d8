//! Playing, undoing and redoing.

use super::{Play, Stopwatch};
use crate::{
    Feedback, Help, Library, List, Notice, Query, Record, Seat, Standing, Swap2Stage, Who,
    library::Swap2, screens::Screen,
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

    /// A review of a game that is still going on is help, for both sides.
    pub fn can_review(&self, library: &Library) -> bool {
        let is_helped = Player::BOTH.into_iter().all(|side| self.allows_help(side, library));
        !self.game().moves().is_empty() && (is_helped || self.actor().is_none())
    }

    /// A game that began with marks on the board is a position to work on, more than a contest.
    pub(crate) fn can_study(&self) -> bool {
        !self.game().setup().is_default()
    }

    /// Hints and take-backs, which two people can agree to do without.
    pub(super) fn allows_help(&self, side: Player, library: &Library) -> bool {
        match self.help_in_force(library) {
            Help::Both => true,
            Help::Only(id) => self.record().lineup[side].who() == Who::Person(id),
            Help::Neither => false,
        }
    }

    pub(crate) fn allows_any_help(&self, library: &Library) -> bool {
        self.help_in_force(library) != Help::Neither
    }

    /// The setting, where it applies: between two people, and to one only if they are playing.
    pub(super) fn help_in_force(&self, library: &Library) -> Help {
        let lineup = &self.record().lineup;
        match library.settings().help {
            _ if lineup.has_computer() => Help::Both,
            Help::Only(id) if !lineup.players().contains(&Who::Person(id)) => Help::Both,
            help => help,
        }
    }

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
        has_just_chosen && !self.open.is_looking_back() && self.is_stop(3, library)
    }

    /// The number of moves that Undo would leave.
    fn undo_target(&self, library: &Library) -> Option<usize> {
        let floor = self.record().swap2.map_or(0, Swap2::fixed_moves);
        (floor..self.game().moves().len()).rev().find(|&moves| self.is_stop(moves, library))
    }

    /// The number of moves that Redo would go on to.
    pub(super) fn redo_target(&self, library: &Library) -> Option<usize> {
        let (shown, last) = (self.game().moves().len(), self.game().history().len());
        let target =
            (shown + 1..=last).find(|&moves| moves == last || self.is_stop(moves, library));
        target.filter(|_| self.allows_any_help(library))
    }

    /// Undo and Redo pass over the computer's turns, or it would move again at once, and over the
    /// turns of someone who has no take-backs.
    fn is_stop(&self, moves: usize, library: &Library) -> bool {
        let side = self.record().actor_after(moves);
        let is_computer = matches!(self.record().lineup[side], Seat::Computer(_));
        self.is_spectating() || (!is_computer && self.allows_help(side, library))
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
