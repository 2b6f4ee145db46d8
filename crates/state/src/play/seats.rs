//! Who sits where.

use crate::{Card, Entrant, Mode, Person, PracticeKind, State, Who};
use noughts_rules::{Level, Player};

impl State {
    /// Who plays this side on the board. In a lesson, the computer is the teacher.
    pub fn entrant(&self, side: Player) -> Entrant {
        let seats = &self.tab.record.seats;
        let learner = || {
            let mut people =
                [side, side.other()].into_iter().filter_map(|side| seats[side].person());
            let [first, _] = self.people.pair(self.tab.pair);
            Entrant::Person(people.next().cloned().unwrap_or(first))
        };
        match &self.tab.mode {
            Mode::Puzzle(attempt) if side == attempt.solver() => {
                let [first, _] = self.people_for_cards();
                Entrant::Person(first)
            }
            Mode::Practice(practice)
                if practice.kind == PracticeKind::TryAgain && side == practice.learner =>
            {
                learner()
            }
            Mode::Puzzle(_) | Mode::Practice(_) => Entrant::Computer(Level::Best),
            _ => seats[side].clone(),
        }
    }

    /// The mark that a card shows.
    pub fn mark(&self, card: Card) -> Player {
        match (&self.tab.mode, card) {
            (Mode::Puzzle(attempt), Card::First) => attempt.solver(),
            (Mode::Puzzle(attempt), Card::Second) => attempt.solver().other(),
            _ => self.tab.record.mark(card),
        }
    }

    /// The level in play, else the one last chosen.
    pub fn level(&self) -> Level {
        let [first, second] = self.tab.record.cards().map(Entrant::level);
        second.or(first).unwrap_or(self.settings.level)
    }

    /// The people on the two cards, or who would be if no computer or friend sat there.
    pub(crate) fn people_for_cards(&self) -> [Person; 2] {
        let seated =
            self.tab.record.cards().map(|entrant| entrant.person().map(|person| person.id));
        let [one, two] = self.tab.pair;
        self.people.pair(match seated {
            [Some(first), Some(second)] => [first, second],
            [Some(first), None] => [first, if first == two { one } else { two }],
            [None, Some(second)] => [if second == one { two } else { one }, second],
            [None, None] => [one, two],
        })
    }

    pub(crate) fn choose_opponent(&mut self, level: Option<Level>) {
        let [one, two] = self.people_for_cards().map(Entrant::Person);
        let [first, second] = self.tab.record.cards().map(Clone::clone);
        let keep = |seated: Entrant, other| if seated.person().is_some() { seated } else { other };
        self.seat_both(match level.map(Entrant::Computer) {
            None => [keep(first, one), keep(second, two)],
            Some(computer) if first.level().is_some() && second.person().is_some() => {
                [computer, second]
            }
            Some(computer) => [keep(first, one), computer],
        });
    }

    /// Choosing the person on the other card swaps the two.
    pub(crate) fn seat(&mut self, card: Card, who: Who) {
        let entrant = match who {
            Who::Person(id) => self.people.get(id).cloned().map(Entrant::Person),
            Who::Computer(level) => Some(Entrant::Computer(level)),
            Who::Friend(_) => None,
        };
        let Some(entrant) = entrant else { return };
        let mut cards = self.tab.record.cards().map(Clone::clone);
        let [first, second] = &mut cards;
        let (chosen, other) = if card == Card::First { (first, second) } else { (second, first) };
        let leaving = std::mem::replace(chosen, entrant);
        if other.person().is_some() && other.who() == who {
            *other = leaving;
        }
        self.seat_both(cards);
    }

    /// A game in progress goes on with its new players. A finished one keeps those who played it,
    /// and so does a Swap2 opening, which one person could otherwise rig.
    fn seat_both(&mut self, cards: [Entrant; 2]) {
        if cards.each_ref().map(Entrant::who) == self.tab.record.players() {
            return;
        }
        let (dialog, paused) = (self.tab.dialog, self.is_paused());
        let is_half_opened = self.swap2_stage().is_some() && !self.game().moves().is_empty();
        if self.tab.record.outcome().is_some() || is_half_opened {
            self.start(self.tab.record.game.ruleset());
        }
        let [first, second] = &cards;
        let stays_by_link = first.person().is_some() && second.is_friend();
        if !stays_by_link {
            self.play_both_sides();
        }
        let record = &mut self.tab.record;
        let is_unplayed = record.is_unplayed();
        record.is_copy &= !is_unplayed || cards.iter().any(Entrant::is_friend);
        record.seat(cards, if is_unplayed { Player::X } else { record.mark(Card::First) });

        self.tab.pair = self.people_for_cards().map(|person| person.id);
        self.settings.level = self.level();
        self.renew_match_if_won(self.tab.record.players());
        self.enter(Mode::Playing);
        (self.tab.dialog, self.tab.paused) = (dialog, paused);
    }

    /// Goes on with a copy of a game by link. The game itself waits for the friend, unchanged.
    pub(crate) fn play_both_sides(&mut self) {
        if self.tab.record.link.is_none() || self.tab.record.outcome().is_some() {
            return;
        }
        let mut copy = self.tab.record.clone();
        (copy.id, copy.link, copy.finished_in) = (self.new_id(), None, None);
        copy.is_copy = true;
        self.bring(copy);
    }
}
