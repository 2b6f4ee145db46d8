//! How changes to the game in hand reach the history. No other file decides what may be rewritten.
//!
//! A tab may rewrite a game that is unfinished, or that it has only just finished, unless another
//! tab has played on. Any other game it can look through, and a different move starts a second one.

use crate::{Mover, Notice, Record, State};
use noughts_rules::Outcome;

/// After this many draws in a row, another game is offered.
const DRAWS_RUNNING: usize = 3;

impl State {
    /// Whether Undo has gone back over moves that still stand.
    pub fn is_looking_back(&self) -> bool {
        let held = &self.tab.record;
        self.history.get(held.id).is_some_and(|kept| {
            kept.follows(&held.game) && kept.game.moves().len() > held.game.moves().len()
        })
    }

    /// Takes `next`, which is the game in hand after a move, an Undo or a Redo.
    pub(super) fn record_progress(&mut self, mut next: Record) {
        let held = &self.tab.record;
        let is_undo = next.game.moves().len() < held.game.moves().len();
        let kept = match self.history.get(next.id) {
            Some(kept) => kept.clone(),
            // It has gone past the limit, and only this tab still holds its moves.
            None if held.finished_in.is_some() && !self.tab.may_take_back => {
                let mut whole = held.clone();
                whole.game = held.game.at(usize::MAX);
                whole
            }
            None => {
                // Tabs that opened on the same empty board each begin a game of their own.
                if held.game.moves().is_empty() {
                    next.id = self.new_id();
                }
                return self.store(next);
            }
        };
        let same_players =
            kept.seats.x.who() == next.seats.x.who() && kept.seats.o.who() == next.seats.o.who();
        if self.may_rewrite(&kept, &next) {
            self.store(next);
        } else if is_undo {
            self.tab.record = next;
        } else if same_players && kept.follows(&next.game) {
            self.look_at(kept, next.game.moves().len());
        } else if same_players && next.follows(&kept.game) && next.finished_in.is_none() {
            self.store(next);
        } else {
            if next.finished_in.is_some() || !keeps_exchanged_moves(&kept, &next) {
                (next.is_copy, next.link) = (true, None);
            }
            next.id = self.new_id();
            self.store(next);
        }
    }

    /// Makes sure that an unfinished game is in the history before it leaves the board. It may
    /// not be, if another tab has since taken it another way.
    pub(super) fn keep_game_in_hand(&mut self) {
        let mut held = self.tab.record.clone();
        match self.history.get(held.id) {
            Some(kept) if kept.game.history().starts_with(held.game.moves()) => return,
            Some(_) => held.id = self.new_id(),
            None => {}
        }
        self.store(held);
    }

    /// Stores a game that is played now, and takes it in hand.
    pub(super) fn store(&mut self, mut record: Record) {
        let is_finished = record.outcome().is_some();
        record.date = Some(self.now);
        record.finished_in = None;
        if is_finished {
            self.history.forget(record.id);
            self.renew_match_if_won(record.players());
            record.finished_in = Some(self.history.current_match(record.players()).number);
            record.is_copy |= self.has_another_ending(&record);
        }
        self.history.store(&mut record);
        (self.tab.record, self.tab.may_take_back) = (record, is_finished);
        if is_finished {
            self.offer_another_game();
        }
    }

    fn may_rewrite(&self, kept: &Record, next: &Record) -> bool {
        let is_open = kept.finished_in.is_none_or(|number| {
            self.tab.may_take_back && number == self.history.current_match(kept.players()).number
        });
        is_open && kept.revision == next.revision && keeps_exchanged_moves(kept, next)
    }

    /// Shows the first `moves` moves of a stored game, and changes nothing.
    fn look_at(&mut self, mut kept: Record, moves: usize) {
        if moves < kept.game.moves().len() {
            // Until this tab has caught up, it knows no more than it did.
            let held = &self.tab.record;
            (kept.revision, kept.finished_in) = (held.revision, held.finished_in);
            kept.game = kept.game.at(moves);
        }
        (self.tab.record, self.tab.may_take_back) = (kept, false);
    }

    /// A game by link that went two ways still scores only once.
    fn has_another_ending(&self, record: &Record) -> bool {
        let is_ending = |other: &Record| other.outcome().is_some() && other.is_same_by_link(record);
        record.link.is_some() && self.history.newest_first().any(is_ending)
    }

    fn offer_another_game(&mut self) {
        let results = self.history.newest_first().filter_map(Record::outcome);
        let draws = results.take(DRAWS_RUNNING).filter(|&result| result == Outcome::Draw).count();
        if draws == DRAWS_RUNNING && !self.settings.offered_another_game && !self.is_spectating() {
            self.settings.offered_another_game = true;
            self.notice = Some(Notice::TryAnotherGame);
        }
    }
}

/// A move that has gone from one device to the other stands, or the two would disagree.
fn keeps_exchanged_moves(kept: &Record, next: &Record) -> bool {
    let Some(link) = kept.link else { return true };
    let received = kept.movers().zip(1..).filter(|(mover, _)| *mover == Mover::Link).last();
    let fixed = received.map(|(_, moves)| moves).max(link.sent).unwrap_or(0);
    kept.game.moves().get(..fixed).is_none_or(|fixed| next.game.moves().starts_with(fixed))
}
