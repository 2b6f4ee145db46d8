//! Who sits where.

use super::Play;
use crate::{
    Card, Feedback, Id, Library, Lineup, Person, Seat, Standing, Who, library::Pairing,
    screens::Screen,
};
use noughts_rules::{Level, Value};

impl Play {
    /// The players as their cards show them. A game from Past games keeps the names that it had.
    pub fn lineup(&self, library: &Library) -> Lineup {
        let record = self.record();
        if record.outcome().is_some() && self.is_from_past_games {
            record.lineup.clone()
        } else {
            record.lineup.up_to_date(library.people())
        }
    }

    /// Who a puzzle or a practice is for.
    pub(crate) fn learner(&self, library: &Library) -> Person {
        let [first, second] = self.people_for_cards(library);
        let is_seated = |card| self.record().lineup.on_card(card).person().is_some();
        if is_seated(Card::Second) && !is_seated(Card::First) { second } else { first }
    }

    /// The level in play, else the one last chosen.
    pub(super) fn level(&self, library: &Library) -> Level {
        let [first, second] = self.record().lineup.cards().map(|seat| seat.level());
        second.or(first).unwrap_or(library.settings().level)
    }

    /// Another level, at the end of the game that made a run of wins or losses.
    pub(super) fn level_to_offer(&self, library: &Library) -> Option<(Level, Value)> {
        library
            .level_to_offer(self.record())
            .filter(|_| self.has_just_finished() && self.actor().is_none())
    }

    /// The people on the two cards, or who would be if no computer or friend sat there.
    pub(crate) fn people_for_cards(&self, library: &Library) -> [Person; 2] {
        let seated = self.record().lineup.cards().map(|seat| seat.person().map(|person| person.id));
        let [one, two] = self.pair;
        library.people().pair(match seated {
            [Some(first), Some(second)] => [first, second],
            [Some(first), None] => [first, if first == two { one } else { two }],
            [None, Some(second)] => [if second == one { two } else { one }, second],
            [None, None] => [one, two],
        })
    }

    pub(super) fn choose_opponent(&mut self, level: Option<Level>, library: &mut Library) {
        let [one, two] = self.people_for_cards(library).map(Seat::Person);
        let [first, second] = self.lineup(library).cards();
        let displaced = |card: Card| {
            let id = self.before_computer?[card as usize];
            library.people().get(id).cloned().map(Seat::Person)
        };
        let (one, two) =
            (displaced(Card::First).unwrap_or(one), displaced(Card::Second).unwrap_or(two));
        let keep = |seated: Seat, other| if seated.person().is_some() { seated } else { other };
        let cards = match level.map(Seat::Computer) {
            None => [keep(first, one), keep(second, two)],
            Some(computer) if first.level().is_some() && second.person().is_some() => {
                [computer, second]
            }
            Some(computer) => [keep(first, one), computer],
        };
        self.seat_both(cards, library);
    }

    /// Choosing the person on the other card swaps the two.
    pub(super) fn seat(&mut self, card: Card, who: Who, library: &mut Library) {
        let seat = match who {
            Who::Person(id) => library.people().get(id).cloned().map(Seat::Person),
            Who::Computer(level) => Some(Seat::Computer(level)),
            Who::Friend(_) => None,
        };
        let Some(seat) = seat else { return };
        let mut cards = self.lineup(library).cards();
        let leaving = std::mem::replace(&mut cards[card as usize], seat);
        let other = &mut cards[card.other() as usize];
        if other.person().is_some() && other.who() == who {
            *other = leaving;
        }
        self.seat_both(cards, library);
    }

    pub(super) fn add_person(&mut self, card: Card, library: &mut Library) {
        if let Some(id) = library.add_person() {
            self.seat(card, Who::Person(id), library);
        }
    }

    /// Someone in the middle of a game may still finish it.
    pub(super) fn remove_person(&mut self, id: Id, library: &mut Library) {
        if !library.people().can_remove() || !library.people().is_present(id) {
            return;
        }
        self.leave_group(id, library);
        let now = library.stamp();
        library.edit_person(id, |member| member.removed = Some(now));
        if self.game().history().is_empty() {
            let lineup =
                Lineup::new(self.next_cards(library), self.record().lineup.mark(Card::First));
            self.open.change(library, |record| record.lineup = lineup);
        }
    }

    /// They get their card back, unless a game has begun without them.
    pub(super) fn bring_back(&mut self, id: Id, library: &mut Library) {
        if !library.people().has_room() {
            return;
        }
        library.edit_person(id, |member| member.removed = None);
        for (card, last_seated) in Card::BOTH.into_iter().zip(self.pair) {
            let is_free = self.game().history().is_empty()
                && self.record().lineup.on_card(card).person().is_some();
            if last_seated == id && is_free {
                self.seat(card, Who::Person(id), library);
            }
        }
    }

    /// Seats those who were seated when a backup was made, unless a game is under way here.
    pub(crate) fn seat_restored(
        &mut self,
        seated: Option<[Id; 2]>,
        library: &mut Library,
        feedback: &mut Feedback,
    ) {
        let is_idle = self.record().is_unplayed() || self.record().outcome().is_some();
        let Some(pair) = seated.filter(|_| is_idle) else { return };
        self.pair = pair;
        let cards = library.people().pair(pair).map(Seat::Person);
        self.start_between(cards, self.game().ruleset(), library);
        feedback.board_changed();
    }

    /// Whether the computer was seated in the middle of this game, and can still leave no trace.
    pub(super) fn can_send_computer_away(&self, library: &Library) -> bool {
        self.before_computer.is_some() && self.moves_before_computer(library).is_some()
    }

    /// A game in progress goes on with its new players, unless it is fairer to start afresh.
    fn seat_both(&mut self, cards: [Seat; 2], library: &mut Library) {
        let (before, players) = (self.record().lineup.players(), cards.each_ref().map(Seat::who));
        if players == before {
            return;
        }
        // A slip of the finger seated the computer, or it has opened and nobody has answered.
        let is_slip = self.before_computer.is_some_and(|pair| pair.map(Who::Person) == players);
        let unanswered = self.moves_before_computer(library).filter(|&moves| is_slip || moves == 0);
        if let Some(moves) = unanswered.filter(|&moves| moves < self.game().moves().len()) {
            self.open.change(library, |record| {
                record.seek(moves);
                record.game.forget_undone();
            });
        }
        if self.must_start_afresh() && !(is_slip && unanswered.is_some()) {
            self.start_between(without_removed(cards, library), self.game().ruleset(), library);
        } else {
            self.change_players(cards, library);
        }
        self.pair = self.people_for_cards(library).map(|person| person.id);
        let level = self.level(library);
        library.configure(|settings| settings.level = level);
    }

    /// A finished game keeps those who played it, and one with a friend. So does a Swap2 opening,
    /// which one person could otherwise rig, and a game that Undo has taken back to its start.
    fn must_start_afresh(&self) -> bool {
        let (record, moves) = (self.record(), self.game().moves().len());
        let is_half_opened =
            moves > 0 && (self.swap2_stage().is_some() || record.chose_sides_at(moves));
        let is_rewound = self.game().position().is_empty() && !self.game().history().is_empty();
        self.actor().is_none() || record.lineup.friend().is_some() || is_half_opened || is_rewound
    }

    fn change_players(&mut self, cards: [Seat; 2], library: &mut Library) {
        let (record, players) = (self.record(), cards.each_ref().map(Seat::who));
        let is_unplayed = record.is_unplayed();
        let first_card = match is_unplayed {
            false => record.lineup.mark(Card::First),
            // Two people swap cards to choose who starts.
            true if Pairing::of(players) == record.pairing() => {
                library.settings().starter().unwrap_or(Card::First).first_mark_if_starting()
            }
            true => self.next_first_card(&cards, library),
        };
        let lineup = Lineup::new(cards, first_card);
        self.before_computer = match record.lineup.players() {
            _ if is_unplayed || !lineup.has_computer() => None,
            [Who::Person(first), Who::Person(second)] => Some([first, second]),
            _ => self.before_computer,
        };
        let current_match = library.current_match(players).number;
        self.open.change(library, |record| {
            record.unscored.take_if(|_| is_unplayed);
            record.lineup = lineup;
            // A game that has ended belongs to the current match of its new players.
            if let Standing::Ended { match_number, .. } = &mut record.standing {
                *match_number = current_match;
            }
        });
    }

    /// The number of moves before the computer's first, if that is the last and may be taken back.
    fn moves_before_computer(&self, library: &Library) -> Option<usize> {
        let moves = self.record().game.moves().len();
        let is_computer = |mover: Option<Who>| matches!(mover, Some(Who::Computer(_)));
        let before = self.record().movers().position(is_computer).unwrap_or(moves);
        let is_unanswered =
            before + 1 >= moves && !self.open.is_looking_back() && !self.is_spectating();
        // The computer's lone move is nobody's loss, whichever tab it was made in.
        let may_go = before == 0
            || self.before_computer.is_some()
            || before >= self.open.fixed_moves(library);
        (is_unanswered && may_go && self.record().early_end().is_none()).then_some(before)
    }
}

/// The same cards, with others in place of any people who have been removed.
fn without_removed(cards: [Seat; 2], library: &Library) -> [Seat; 2] {
    let [first, second] = cards.each_ref().map(|seat| seat.person().map(|person| person.id));
    let Some(either) = first.or(second) else { return cards };
    let present = |wanted: Id, other: Id| library.people().pair([wanted, other]);
    match (first, second) {
        (Some(first), Some(second)) => present(first, second).map(Seat::Person),
        _ if library.people().is_present(either) => cards,
        _ => {
            let [stand_in, _] = present(either, either);
            cards.map(|seat| seat.person().map(|_| Seat::Person(stand_in.clone())).unwrap_or(seat))
        }
    }
}
