//! Telling who is who in a backup, which may come from another device.

use super::{People, Person};
use crate::Id;
use std::collections::BTreeMap;

type Likeness = fn(&Person, &Person) -> bool;

/// Signs that our person and theirs are one, surest first.
const LIKENESSES: [Likeness; 3] = [
    |ours, theirs| ours.token == theirs.token,
    |ours, theirs| ours.name().is_some() && ours.name() == theirs.name(),
    |ours, theirs| ours.id == theirs.id && (ours.name().is_none() || theirs.name().is_none()),
];

impl People {
    /// Adds those who are missing. Returns the id here of each person in `other`.
    pub(crate) fn merge(&mut self, other: &Self) -> BTreeMap<Id, Id> {
        let mut ids = BTreeMap::new();
        for is_alike in LIKENESSES {
            for theirs in other.all() {
                let is_free = |ours: &&Person| !ids.values().any(|&id| id == ours.id);
                if let Some(ours) = self.all().filter(is_free).find(|ours| is_alike(ours, theirs)) {
                    ids.entry(theirs.id).or_insert(ours.id);
                }
            }
        }
        for theirs in other.all() {
            match ids.get(&theirs.id).and_then(|&id| self.get_mut(id)) {
                Some(ours) if ours.name().is_none() => {
                    let (id, number) = (ours.id, ours.number);
                    *ours = theirs.clone();
                    (ours.id, ours.number) = (id, number);
                }
                Some(_) => {}
                None => {
                    ids.insert(theirs.id, theirs.token);
                    self.add_from_backup(theirs, other.removed.contains(&theirs.id));
                }
            }
        }
        ids
    }

    /// With no room left, they wait among the removed, scores and all.
    fn add_from_backup(&mut self, theirs: &Person, is_removed: bool) {
        let mut person = theirs.clone();
        (person.id, person.number) = (theirs.token, self.free_number());
        if is_removed || !self.has_room() {
            self.removed.push(person.id);
        }
        self.added.push(person);
    }
}
