//! Taking in games from elsewhere: a backup, or a tab of an older release.

use super::{History, Match, Pairing, Record, Totals};
use crate::state::{Id, Who};
use std::sync::Arc;

impl History {
    /// Adds a game, unless it is here already. Returns the id that it has here.
    pub(in crate::state) fn take_in(&mut self, mut record: Record) -> Id {
        let id = record.id;
        match self.get(id) {
            _ if record.game.moves().is_empty() || self.totals.has_retired(id) => return id,
            Some(kept) if kept.follows(&record.game) => return id,
            Some(kept) if !record.follows(&kept.game) => {
                // The two went different ways. The second id is the same at every merge.
                record.is_copy |= kept.outcome().is_some();
                record.id = Id::of(&format!("beside {id}"));
                return self.take_in(record);
            }
            Some(kept) => record.revision = record.revision.max(kept.revision.saturating_add(1)),
            None => {}
        }
        self.unsaved.insert(id);
        self.load(record);
        id
    }

    pub(in crate::state) fn merge_totals(
        &mut self,
        other: &Totals,
        here: impl Fn(Who) -> Who + Copy,
    ) {
        Arc::make_mut(&mut self.totals).merge(other, here);
        self.drop_retired();
    }

    /// A pairing goes on to the later of its two matches.
    pub(in crate::state) fn merge_match(&mut self, pairing: Pairing, theirs: Match) {
        let ours = self.matches.iter().find(|(known, _)| *known == pairing);
        if ours.is_none_or(|(_, ours)| ours.number < theirs.number) {
            self.set_match(pairing, theirs);
        }
    }

    /// A game in the totals must not be counted from its record too.
    pub(in crate::state) fn drop_retired(&mut self) {
        let retired: Vec<Id> =
            self.records.keys().copied().filter(|&id| self.totals.has_retired(id)).collect();
        retired.into_iter().for_each(|id| self.remove(id));
    }
}
