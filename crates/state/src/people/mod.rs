//! The people who play on this device.

mod entrant;
mod merging;
mod person;

pub use entrant::{Entrant, Who};
pub use person::{Face, MAX_NAME_CHARS, Person};

use super::{Card, Id, State};
use serde::{Deserialize, Serialize};

pub const MAX_PEOPLE: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct People {
    /// Who starts out, so that there are always two.
    first_two: [Person; 2],
    added: Vec<Person>,
    /// Latest last. They keep their scores, and can be brought back.
    removed: Vec<Id>,
}

impl People {
    /// The same on every device, so that tabs and older saves agree on them.
    pub const FIRST_TWO: [Id; 2] = [Id(1), Id(2)];

    pub(super) fn new(random: &mut fastrand::Rng) -> Self {
        let [one, two] = Self::FIRST_TWO;
        let first_two = [(one, 1, Face::Fox), (two, 2, Face::Frog)].map(|(id, number, face)| {
            let mut person = Person::new(id, number, face);
            person.token = Id::random(random);
            person
        });
        Self { first_two, added: Vec::new(), removed: Vec::new() }
    }

    /// Everyone who has not been removed.
    pub fn present(&self) -> impl Iterator<Item = &Person> {
        self.all().filter(|person| !self.removed.contains(&person.id))
    }

    /// Latest first.
    pub fn removed(&self) -> impl Iterator<Item = &Person> {
        self.removed.iter().rev().filter_map(|&id| self.get(id))
    }

    pub fn get(&self, id: Id) -> Option<&Person> {
        self.all().find(|person| person.id == id)
    }

    pub fn has_room(&self) -> bool {
        self.present().count() < MAX_PEOPLE
    }

    pub fn can_remove(&self) -> bool {
        self.present().count() > 2
    }

    pub(super) fn with_token(&self, token: Id) -> Option<&Person> {
        self.all().find(|person| person.token == token)
    }

    /// Two different people: those wanted, with others standing in for any who have gone.
    pub(super) fn pair(&self, [first, second]: [Id; 2]) -> [Person; 2] {
        let first = self.choose(first, second);
        [first.clone(), self.choose(second, first.id).clone()]
    }

    fn choose(&self, wanted: Id, other: Id) -> &Person {
        let free = || self.present().chain(&self.first_two).filter(|person| person.id != other);
        let wanted = self.present().find(|person| person.id == wanted && wanted != other);
        wanted.or_else(|| free().next()).unwrap_or(&self.first_two[0])
    }

    pub(super) fn get_mut(&mut self, id: Id) -> Option<&mut Person> {
        self.first_two.iter_mut().chain(&mut self.added).find(|person| person.id == id)
    }

    fn all(&self) -> impl Iterator<Item = &Person> {
        self.first_two.iter().chain(&self.added)
    }

    fn free_number(&self) -> u32 {
        (1..).find(|&number| self.all().all(|person| person.number != number)).unwrap_or(0)
    }

    fn free_face(&self) -> Face {
        let is_free = |face: &Face| self.present().all(|person| person.face != *face);
        Face::ALL.into_iter().find(is_free).unwrap_or(Face::Fox)
    }
}

impl State {
    pub(super) fn add_person(&mut self, card: Card) {
        if self.people.has_room() {
            let id = self.new_id();
            let person = Person::new(id, self.people.free_number(), self.people.free_face());
            self.people.added.push(person);
            self.seat(card, Who::Person(id));
        }
    }

    /// Changes the cards on screen. Games in the history keep their players as they were.
    pub(super) fn edit_person(&mut self, id: Id, edit: impl FnOnce(&mut Person)) {
        if let Some(person) = self.people.get_mut(id) {
            edit(person);
            self.tab.record.update_people(&self.people);
        }
    }

    /// Whoever had that face gets theirs, so that no two look alike.
    pub(super) fn choose_face(&mut self, id: Id, face: Face) {
        let Some(old_face) = self.people.get(id).map(|person| person.face) else { return };
        let wearer =
            self.people.present().find(|person| person.face == face).map(|person| person.id);
        if let Some(wearer) = wearer {
            self.edit_person(wearer, |person| person.face = old_face);
        }
        self.edit_person(id, |person| person.face = face);
    }

    /// They get their card back, unless a game has begun without them.
    pub(super) fn bring_back(&mut self, id: Id) {
        if !self.people.has_room() {
            return;
        }
        self.people.removed.retain(|&removed| removed != id);
        for (card, last_seated) in [Card::First, Card::Second].into_iter().zip(self.tab.pair) {
            let record = &self.tab.record;
            let is_free =
                record.game.history().is_empty() && record.on_card(card).person().is_some();
            if last_seated == id && is_free {
                self.seat(card, Who::Person(id));
            }
        }
    }

    /// Someone in the middle of a game may still finish it.
    pub(super) fn remove_person(&mut self, id: Id) {
        if !self.people.can_remove() || !self.people.present().any(|person| person.id == id) {
            return;
        }
        self.people.removed.push(id);
        if self.tab.record.game.history().is_empty() {
            let cards = self.next_cards();
            self.tab.record.seat(cards, self.tab.record.mark(Card::First));
        }
    }
}
