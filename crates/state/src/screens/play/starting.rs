//! How games come onto the board, and wait when they are displaced.

use super::{Play, open_game::OpenGame};
use crate::{
    Card, Feedback, Id, Library, Lineup, Record, Seat, Settings, library::Swap2, screens::Screen,
};
use noughts_rules::{Game, Player, Ruleset};

/// "Back to your game" reaches this many. Older ones are still in Past games.
const WAITING_GAMES: usize = 8;

impl Play {
    /// The unfinished game that "Back to your game" would open.
    pub fn waiting_game<'a>(&self, library: &'a Library) -> Option<&'a Record> {
        let games = self.waiting.iter().rev().filter_map(|waiting| waiting.stored(library));
        let mut under_way = games.filter(|record| record.outcome().is_none() && record.has_marks());
        under_way.find(|record| record.id != self.record().id).filter(|_| !self.has_just_finished())
    }

    /// Starts the next game of those who are playing, or of their group.
    pub(super) fn start(&mut self, ruleset: Ruleset, library: &mut Library) {
        if self.group_at_board().is_some() {
            return self.start_group_game(ruleset, library);
        }
        let cards = self.next_cards(library);
        library.renew_match_if_won(cards.each_ref().map(Seat::who));
        self.start_between(cards, ruleset, library);
    }

    pub(super) fn start_between(
        &mut self,
        cards: [Seat; 2],
        ruleset: Ruleset,
        library: &mut Library,
    ) {
        let first_card = self.next_first_card(&cards, library);
        self.start_with(Lineup::new(cards, first_card), ruleset, library);
    }

    pub(super) fn start_with(&mut self, lineup: Lineup, ruleset: Ruleset, library: &mut Library) {
        let mut record = Record::new(library.new_id(), Game::new(ruleset), lineup);
        record.buddy = library.buddy_strength(&record);
        if library.settings().swap2 && ruleset.is_gomoku() {
            record.swap2 = Some(Swap2::default());
        }
        self.take_up(record);
    }

    pub(super) fn reopen(&mut self, id: Id, library: &Library) {
        match library.games().get(id) {
            Some(record) if record == self.record() && !self.open.is_looking_back() => {}
            Some(record) => self.take_up(record.clone()),
            None => {}
        }
    }

    pub(super) fn resume_waiting_game(&mut self, library: &Library) {
        let Some(record) = self.waiting_game(library) else { return };
        let waiting = self.waiting.len();
        self.take_up(record.clone());
        // The game just left goes to the back, so that pressing again reaches the older ones.
        if self.waiting.len() >= waiting {
            self.waiting.rotate_right(1);
        }
    }

    /// For a game that has gone on in a room.
    pub(crate) fn stop_waiting_for(&mut self, id: Id) {
        self.waiting.retain(|waiting| waiting.id != id);
    }

    /// Puts a game on the board. An unfinished one that it displaces waits.
    pub(super) fn take_up(&mut self, record: Record) {
        if self.has_just_finished() {
            // With a game played to its end, those that waited are only in Past games.
            self.waiting.clear();
        } else if self.record().outcome().is_none() && self.record().has_marks() {
            self.waiting.push(self.open.as_waiting());
        }
        let left = self.waiting.extract_if(.., |waiting| waiting.id == record.id).last();
        self.waiting.drain(..self.waiting.len().saturating_sub(WAITING_GAMES));
        (self.open, self.before_computer) = (OpenGame::resume(record, left.as_ref()), None);
        (self.is_from_past_games, self.draw_offer) = (false, None);
    }

    /// Clears the board, if this stored game is on it.
    pub(crate) fn let_go_of(&mut self, id: Id, library: &mut Library, feedback: &mut Feedback) {
        if self.record().id == id {
            self.start_between(self.next_cards(library), self.game().ruleset(), library);
            feedback.board_changed();
        }
    }

    /// A new tab may start from one whose game has been deleted since.
    pub(crate) fn let_go_if_deleted(&mut self, library: &mut Library, feedback: &mut Feedback) {
        let Record { id, revision, .. } = self.record();
        if !revision.is_blank() && library.games().get(*id).is_none() {
            self.let_go_of(*id, library, feedback);
        }
    }

    /// Agreeing who always starts applies at once to a board with no moves.
    pub(crate) fn configure(&mut self, settings: Settings, library: &mut Library) {
        let starter = settings.starter().filter(|&card| library.settings().starter() != Some(card));
        if let Some(card) = starter.filter(|_| self.record().is_unplayed()) {
            self.open.change(library, |record| {
                record.lineup = Lineup::new(record.lineup.cards(), card.first_mark_if_starting())
            });
        }
        library.configure(|current| *current = settings);
    }

    /// Who plays the next game: those who play this one, if they are still here.
    pub(super) fn next_cards(&self, library: &Library) -> [Seat; 2] {
        let [first, second] = self.record().lineup.cards();
        let [one, two] = self.people_for_cards(library).map(Seat::Person);
        let next = |seat: Seat, person: Seat| match seat {
            Seat::Computer(_) => seat,
            _ => person,
        };
        [next(first, one), next(second, two)]
    }

    /// The first card's mark. Each pair takes turns to start, whoever else has played in between.
    pub(super) fn next_first_card(&self, cards: &[Seat; 2], library: &Library) -> Player {
        let (record, players) = (self.record(), cards.each_ref().map(Seat::who));
        let is_same_pair = players == record.lineup.players();
        let opener = match library.games().scores().latest_round(players) {
            // A game that is given up uses nobody's turn.
            _ if is_same_pair && record.outcome().is_none() && !record.is_trial() => {
                record.opener()
            }
            Some((_, last_opener)) => last_opener.other(),
            None if is_same_pair => record.opener().other(),
            None => Card::First,
        };
        library.settings().starter().unwrap_or(opener).first_mark_if_starting()
    }
}
