//! The games that are in memory, and the scores of all games.

use super::{Carried, Record, Revision, Scores, Unscored};
use crate::Id;
use std::{cmp::Reverse, collections::BTreeMap};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    records: BTreeMap<Id, Record>,
    /// A running total, so that showing a score loads no game.
    scores: Scores,
    /// Results from older saves. They are read only when all the games are.
    carried: Carried,
}

impl History {
    pub fn get(&self, id: Id) -> Option<&Record> {
        self.records.get(&id)
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &Record> {
        let mut records: Vec<&Record> = self.records.values().collect();
        records.sort_by_cached_key(|record| Reverse(record.age()));
        records.into_iter()
    }

    /// The game with this id, and those that went another way from it.
    pub(crate) fn branches(&self, id: Id) -> impl Iterator<Item = &Record> {
        id.branches().map_while(|id| self.get(id))
    }

    /// The branch of a game that is at this revision, or has gone on from it.
    pub(crate) fn latest_of(&self, id: Id, revision: &Revision) -> Option<&Record> {
        self.branches(id).find(|stored| stored.revision.descends_from(revision))
    }

    /// The records of the same game with the same friend, if it is a game by link.
    pub(crate) fn with_link_of<'a>(
        &'a self,
        record: &'a Record,
    ) -> impl Iterator<Item = &'a Record> {
        let others = record.link.iter().flat_map(|_| self.records.values());
        others.filter(|other| other.is_same_by_link(record))
    }

    pub(crate) fn scores(&self) -> &Scores {
        &self.scores
    }

    pub(crate) fn carried(&self) -> &Carried {
        &self.carried
    }

    /// Stores a game without losing another's moves. Returns its id, and whether it was news.
    ///
    /// A game replaces one that it was made from. If two tabs have played a game apart, the longer
    /// is kept where it only adds moves, and otherwise both are.
    pub(super) fn merge(&mut self, mut record: Record) -> (Id, bool) {
        if let Some(stored) = self.latest_of(record.id, &record.revision) {
            return (stored.id, false);
        }
        let find = |test: &dyn Fn(&Record) -> bool| {
            self.branches(record.id).find(|stored| test(stored)).map(|stored| stored.id)
        };
        let replaced = find(&|stored| record.revision.descends_from(&stored.revision))
            .or_else(|| find(&|stored| stored.outcome().is_none() && record.continues(stored)));
        record.id = match (replaced, find(&|stored| stored.continues(&record))) {
            (Some(id), _) => id,
            (None, Some(id)) => return (id, false),
            (None, None) => self.free_branch(record.id),
        };
        if record.outcome().is_some() && self.has_another_ending(&record) {
            record.unscored = Some(Unscored::Trial);
        }
        let id = record.id;
        self.remove(id);
        self.scores.add_game(&record);
        self.load(record);
        (id, true)
    }

    pub(crate) fn free_branch(&self, id: Id) -> Id {
        id.branches().find(|&id| self.get(id).is_none()).expect("the branches never run out")
    }

    /// Returns the id of the game that has gone, if one has.
    pub(super) fn delete(&mut self, id: Id, revision: &Revision) -> Option<Id> {
        let id = self.branches(id).find(|stored| revision.descends_from(&stored.revision))?.id;
        self.remove(id);
        Some(id)
    }

    /// Returns whether it was news. Every game must be in memory.
    pub(super) fn merge_carried(&mut self, other: Carried) -> bool {
        let merged = self.carried.clone().with(other).without(|id| self.get(id).is_some());
        self.carried.results().for_each(|(credit, games)| self.scores.subtract(credit, games));
        merged.results().for_each(|(credit, games)| self.scores.add(credit, games));
        std::mem::replace(&mut self.carried, merged) != self.carried
    }

    pub(super) fn load(&mut self, record: Record) {
        self.records.insert(record.id, record);
    }

    pub(super) fn load_scores(&mut self, scores: Scores) {
        self.scores = scores;
    }

    pub(super) fn load_carried(&mut self, carried: Carried) {
        self.carried = carried;
    }

    /// The scores, counted afresh. Every game must be in memory.
    pub(crate) fn recount(&self) -> Scores {
        let mut scores = Scores::default();
        self.records.values().for_each(|record| scores.add_game(record));
        self.carried.results().for_each(|(credit, games)| scores.add(credit, games));
        scores
    }

    fn remove(&mut self, id: Id) {
        if let Some(record) = self.records.remove(&id) {
            self.scores.remove_game(&record);
        }
    }

    /// A game by link that went two ways still scores only once.
    fn has_another_ending(&self, record: &Record) -> bool {
        self.with_link_of(record).any(|other| other.id != record.id && other.credit().is_some())
    }
}
