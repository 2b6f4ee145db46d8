//! Matches: endless, or first to a number of wins.

use crate::{Card, Match, Notice, State, Tally, Who, history::Pairing};

impl State {
    /// The score of the players in hand, in their current match.
    pub fn tally(&self) -> Tally {
        self.history.tally(self.tab.record.players())
    }

    pub fn current_match(&self) -> Match {
        self.history.current_match(self.tab.record.players())
    }

    pub fn match_winner(&self) -> Option<Card> {
        self.current_match().winner(self.tally())
    }

    /// Whether the game on the board is the one that took the match.
    pub fn has_just_won_match(&self) -> bool {
        let record = &self.tab.record;
        let is_last = || {
            let mut theirs =
                self.history.newest_first().filter(|kept| kept.pairing() == record.pairing());
            theirs.next().is_some_and(|last| last.id == record.id && last.credit().is_some())
        };
        self.is_playing()
            && record.outcome().is_some()
            && self.match_winner().is_some()
            && is_last()
    }

    /// Until a game is scored in a new match, the one before can be brought back.
    pub fn can_undo_new_match(&self) -> bool {
        self.current_match().number > 0 && self.tally().is_empty()
    }

    pub(crate) fn start_match(&mut self) {
        self.renew_match(self.tab.record.players());
        // A game by link cannot be begun again from one side, so it becomes the match's first.
        if self.tab.record.link.is_some() && self.tab.record.finished_in.is_none() {
            self.show_dialog(None);
        } else {
            self.start(self.tab.record.game.ruleset());
        }
        self.notice = self.can_undo_new_match().then_some(Notice::NewMatch);
    }

    pub(crate) fn undo_new_match(&mut self) {
        if !self.can_undo_new_match() {
            return;
        }
        let (players, mut earlier) = (self.tab.record.players(), self.current_match());
        earlier.number -= 1;
        // One that is already won can only go on without an end.
        if earlier.winner(self.history.tally_of_match(players, earlier.number)).is_some() {
            earlier.first_to = None;
        }
        self.history.set_match(Pairing::of(players), earlier);
        self.notice = None;
    }

    pub(crate) fn play_to(&mut self, first_to: Option<u32>) {
        let (players, current) = (self.tab.record.players(), self.current_match());
        if first_to == current.first_to {
            return;
        }
        self.history.set_match(Pairing::of(players), Match { first_to, ..current });
        let tally = self.tally();
        if first_to.is_some_and(|wins| tally.first.max(tally.second) >= wins) {
            self.renew_match(players);
            self.notice = Some(Notice::NewMatch);
        }
    }

    pub(super) fn renew_match_if_won(&mut self, players: [Who; 2]) {
        if self.history.current_match(players).winner(self.history.tally(players)).is_some() {
            self.renew_match(players);
        }
    }

    fn renew_match(&mut self, players: [Who; 2]) {
        if !self.history.tally(players).is_empty() {
            let current = self.history.current_match(players);
            let next = Match { number: current.number.saturating_add(1), ..current };
            self.history.set_match(Pairing::of(players), next);
        }
    }
}
