//! Taking in games from elsewhere: a backup, or a tab of an older release.

use super::{History, Match, Pairing, Record, Totals};
use crate::{Id, Who};
use noughts_rules::Game;
use std::sync::Arc;

impl History {
    /// Adds a game, unless it is here already. Returns the id that it has here.
    pub(crate) fn take_in(&mut self, mut record: Record) -> Id {
        let id = record.id;
        match self.get(id) {
            _ if record.game.history().is_empty() || self.totals.has_retired(id) => return id,
            Some(kept) if kept.follows(&record.game) => return id,
            Some(kept) if !record.follows(&kept.game) => {
                record.id = beside(id);
                return self.take_in(record);
            }
            _ => {}
        }
        self.put(record);
        id
    }

    /// The same, for a game from a backup. A second ending of one game does not score again.
    pub(crate) fn restore(&mut self, mut record: Record) {
        let is_same = |kept: &&Record| kept.id == record.id || kept.is_same_by_link(&record);
        let versions: Vec<&Record> = self.records.values().filter(is_same).collect();
        if versions.iter().any(|kept| kept.follows(&record.game)) {
            return;
        }
        record.is_copy |= versions.iter().any(|kept| kept.outcome().is_some());
        if let Some(earlier) = versions.iter().find(|kept| record.follows(&kept.game)) {
            record.id = earlier.id;
        }
        self.take_in(record);
    }

    /// The same, for a game that was taken in as `earlier`. If it has not been touched here since,
    /// it follows its source wherever that has gone, through an Undo too.
    pub(crate) fn take_in_again(&mut self, mut record: Record, earlier: &Game) {
        let mut versions =
            std::iter::successors(self.get(record.id), |kept| self.get(beside(kept.id)));
        match versions.find(|kept| kept.game == *earlier).map(|kept| kept.id) {
            Some(id) => {
                record.id = id;
                self.put(record);
            }
            None => {
                self.take_in(record);
            }
        }
    }

    fn put(&mut self, mut record: Record) {
        if let Some(kept) = self.get(record.id) {
            record.revision = record.revision.max(kept.revision.saturating_add(1));
        }
        self.unsaved.insert(record.id);
        self.load(record);
    }

    pub(crate) fn merge_totals(&mut self, other: &Totals, here: impl Fn(Who) -> Who + Copy) {
        Arc::make_mut(&mut self.totals).merge(other, here);
        self.drop_retired();
    }

    /// A pairing goes on to the later of its two matches.
    pub(crate) fn merge_match(&mut self, pairing: Pairing, theirs: Match) {
        let ours = self.matches.iter().find(|(known, _)| *known == pairing);
        if ours.is_none_or(|(_, ours)| ours.number < theirs.number) {
            self.set_match(pairing, theirs);
        }
    }

    /// A game in the totals must not be counted from its record too.
    pub(crate) fn drop_retired(&mut self) {
        let retired: Vec<Id> =
            self.records.keys().copied().filter(|&id| self.totals.has_retired(id)).collect();
        retired.into_iter().for_each(|id| self.remove(id));
    }
}

/// The id for a game that has gone another way than this one. It is the same at every merge.
fn beside(id: Id) -> Id {
    Id::of(&format!("beside {id}"))
}
