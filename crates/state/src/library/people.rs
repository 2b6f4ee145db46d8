//! The people who play on this device.

use super::{Face, Fact, Library, Person};
use crate::Id;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

pub const MAX_PEOPLE: usize = 8;

/// Everyone who has ever been added, in the order of their numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct People(Vec<Member>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub person: Person,
    /// When they were removed. They keep their scores, and can be brought back.
    pub removed: Option<u64>,
    /// They get a second chance before a move that overlooks a win or a loss.
    #[serde(default)]
    pub has_helper: bool,
}

impl Member {
    pub fn new(person: Person) -> Self {
        Self { person, removed: None, has_helper: false }
    }
}

impl People {
    /// Every device starts with these two, so that tabs and older saves agree on them.
    pub const FIRST_TWO: [Id; 2] = [Id(1), Id(2)];

    pub(super) fn new(random: &mut fastrand::Rng) -> Self {
        let [one, two] = Self::FIRST_TWO;
        let members = [(one, 1, Face::Fox), (two, 2, Face::Frog)].map(|(id, number, face)| {
            let mut person = Person::new(id, number, face);
            person.token = Id::random(random);
            Member::new(person)
        });
        Self(members.into())
    }

    /// Everyone who has not been removed.
    pub fn present(&self) -> impl Iterator<Item = &Person> {
        self.0.iter().filter(|member| member.removed.is_none()).map(|member| &member.person)
    }

    /// Latest first.
    pub fn removed(&self) -> impl Iterator<Item = &Person> {
        let mut removed: Vec<_> = self.0.iter().filter(|member| member.removed.is_some()).collect();
        removed.sort_unstable_by_key(|member| Reverse(member.removed));
        removed.into_iter().map(|member| &member.person)
    }

    pub fn get(&self, id: Id) -> Option<&Person> {
        self.member(id).map(|member| &member.person)
    }

    pub fn is_present(&self, id: Id) -> bool {
        self.present().any(|person| person.id == id)
    }

    pub fn has_helper(&self, id: Id) -> bool {
        self.member(id).is_some_and(|member| member.has_helper)
    }

    pub fn has_room(&self) -> bool {
        self.present().count() < MAX_PEOPLE
    }

    pub fn can_remove(&self) -> bool {
        self.present().count() > 2
    }

    /// A face that someone else has is theirs, unless there is no other left to choose.
    pub fn may_wear(&self, id: Id, face: Face) -> bool {
        self.get(id).is_some_and(|person| person.face == face)
            || self.present().all(|person| person.face != face)
            || self.free_face().is_none()
    }

    pub(crate) fn members(&self) -> &[Member] {
        &self.0
    }

    pub(crate) fn member(&self, id: Id) -> Option<&Member> {
        self.0.iter().find(|member| member.person.id == id)
    }

    pub(crate) fn with_token(&self, token: Id) -> Option<&Person> {
        self.all().find(|person| person.token == token)
    }

    /// Two different people: those wanted, with others standing in for any who have gone.
    pub(crate) fn pair(&self, [first, second]: [Id; 2]) -> [Person; 2] {
        let first = self.choose(first, second);
        [first.clone(), self.choose(second, first.id).clone()]
    }

    /// Someone with a number and a face of their own, who is not among them yet.
    pub(crate) fn newcomer(&self, id: Id) -> Person {
        Person::new(id, self.free_number(), self.free_face().unwrap_or(Face::Fox))
    }

    pub(crate) fn is_number_free(&self, number: u32) -> bool {
        self.all().all(|person| person.number != number)
    }

    pub(crate) fn free_number(&self) -> u32 {
        (1..).find(|&number| self.is_number_free(number)).unwrap_or(0)
    }

    pub(super) fn put(&mut self, member: Member) {
        self.0.retain(|known| known.person.id != member.person.id);
        let place = |member: &Member| (member.person.number, member.person.id);
        self.0.insert(self.0.partition_point(|known| place(known) < place(&member)), member);
    }

    fn choose(&self, wanted: Id, other: Id) -> &Person {
        let wanted = self.present().filter(|person| person.id == wanted);
        let mut candidates = wanted.chain(self.present()).chain(self.all());
        candidates.find(|person| person.id != other).expect("the first two are always known")
    }

    fn all(&self) -> impl Iterator<Item = &Person> {
        self.0.iter().map(|member| &member.person)
    }

    fn free_face(&self) -> Option<Face> {
        Face::ALL.into_iter().find(|face| self.present().all(|person| person.face != *face))
    }
}

impl Library {
    /// Returns the newcomer, if there is room for one.
    pub(crate) fn add_person(&mut self) -> Option<Id> {
        let id = self.people.has_room().then(|| self.new_id())?;
        self.set(Fact::Person(Member::new(self.people.newcomer(id))));
        Some(id)
    }

    pub(crate) fn rename(&mut self, id: Id, name: &str) {
        self.edit_person(id, |member| member.person.rename(name));
    }

    pub(crate) fn choose_face(&mut self, id: Id, face: Face) {
        if self.people.may_wear(id, face) {
            self.edit_person(id, |member| member.person.face = face);
        }
    }

    pub(crate) fn edit_person(&mut self, id: Id, edit: impl FnOnce(&mut Member)) {
        let Some(mut member) = self.people.member(id).cloned() else { return };
        edit(&mut member);
        if self.people.member(id) != Some(&member) {
            self.set(Fact::Person(member));
        }
    }
}
