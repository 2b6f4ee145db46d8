//! How games come onto the board, and wait when they are displaced.

use super::Swap2;
use crate::{Card, Entrant, Id, Mode, Record, State, history::ByLink};
use noughts_rules::{Game, Player, Ruleset};

impl State {
    /// The unfinished game that "Back to your game" would open.
    pub fn waiting_game(&self) -> Option<&Record> {
        let games = self.tab.waiting_games.iter().rev().filter_map(|&id| self.history.get(id));
        let has_just_finished = self.tab.may_take_back;
        let is_under_way =
            |record: &&Record| record.outcome().is_none() && !record.game.moves().is_empty();
        games.filter(|_| !has_just_finished).find(is_under_way)
    }

    pub(crate) fn start(&mut self, ruleset: Ruleset) {
        let (cards, first_card) = (self.next_cards(), self.next_first_card());
        let mut record = Record::new(self.new_id(), Game::new(ruleset), cards, first_card);
        if record.seats.find(Entrant::is_friend).is_some() {
            record.link = Some(ByLink { id: record.id, sent: None });
        } else if self.settings.swap2 && ruleset.is_gomoku() {
            record.swap2 = Some(Swap2::default());
        }
        self.renew_match_if_won(record.players());
        self.bring(record);
    }

    pub(crate) fn reopen(&mut self, id: Id) {
        match self.history.get(id) {
            Some(record) if *record == self.tab.record => self.enter(Mode::Playing),
            Some(record) => self.bring(record.clone()),
            None => {}
        }
    }

    pub(crate) fn resume_waiting_game(&mut self) {
        let Some(record) = self.waiting_game().cloned() else { return };
        let waiting = self.tab.waiting_games.len();
        self.bring(record);
        // The game just left goes to the back, so that pressing again reaches the older ones.
        if self.tab.waiting_games.len() >= waiting {
            self.tab.waiting_games.rotate_right(1);
        }
    }

    /// Takes a game in hand. An unfinished one that it displaces waits.
    pub(super) fn bring(&mut self, mut record: Record) {
        const WAITING_GAMES: usize = 8;
        let held = &self.tab.record;
        let is_continued =
            held.id == record.id && record.game.history().starts_with(held.game.moves());
        if held.finished_in.is_some() {
            // With a game played to its end, those that waited are only in Past games.
            if self.tab.may_take_back {
                (self.tab.waiting_games, self.tab.waiting_puzzle) = (Vec::new(), None);
            }
        } else if !is_continued && !held.game.moves().is_empty() {
            self.keep_game_in_hand();
            self.tab.waiting_games.push(self.tab.record.id);
        }
        self.tab.waiting_games.retain(|&id| id != record.id);
        let surplus = self.tab.waiting_games.len().saturating_sub(WAITING_GAMES);
        self.tab.waiting_games.drain(..surplus);

        if record.finished_in.is_none() {
            record.update_people(&self.people);
        }
        (self.tab.record, self.tab.may_take_back, self.tab.paused) = (record, false, false);
        self.history.retire_oldest();
        self.enter(Mode::Playing);
    }

    /// Who plays the next game: those who play this one, if they are still here. A friend stays
    /// for a rematch, but not when a game with them is left unfinished.
    pub(crate) fn next_cards(&self) -> [Entrant; 2] {
        let held = &self.tab.record;
        let is_rematch =
            held.link.is_some() && (held.finished_in.is_some() || held.game.history().is_empty());
        let [first, second] = held.cards();
        let [one, two] = self.people_for_cards().map(Entrant::Person);
        let next = |entrant: &Entrant, person: Entrant| match entrant {
            Entrant::Computer(_) => entrant.clone(),
            Entrant::Friend(_) if is_rematch => entrant.clone(),
            _ => person,
        };
        [next(first, one), next(second, two)]
    }

    /// Whoever was O in the pair's last finished game starts, whichever game is being looked at.
    fn next_first_card(&self) -> Player {
        let held = &self.tab.record;
        let is_last = |record: &&Record| {
            let is_theirs = record.is_played_here() || record.link.is_some();
            record.outcome().is_some()
                && is_theirs
                && !record.is_copy
                && record.pairing() == held.pairing()
        };
        if self.settings.keep_x && held.link.is_none() {
            Player::X
        } else if let Some(opener) = held.opener() {
            // Swap2 is opened turn about, whichever sides were then chosen.
            let first_opens = (opener == Card::First) == held.finished_in.is_none();
            if first_opens { Player::X } else { Player::O }
        } else if held.finished_in.is_none() && !held.is_copy {
            let leaves_friend = held.link.is_some() && !held.game.history().is_empty();
            if leaves_friend { Player::X } else { held.mark(Card::First) }
        } else {
            let last = self.history.newest_first().find(is_last).unwrap_or(held);
            let card = if last.players() == held.players() { Card::First } else { Card::Second };
            last.mark(card).other()
        }
    }
}
