//! Results from older saves whose games those saves no longer held.

use super::Credit;
use crate::Id;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Each result is kept with where it came from, so that merging never adds one twice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Carried {
    /// The scores of version 1 saves, by the save that they were read from.
    carried: BTreeMap<Id, Vec<(Credit, u32)>>,
    /// The games that went past version 2's limit of a thousand.
    retired: Vec<(Credit, BTreeSet<Id>)>,
}

impl Carried {
    pub(crate) fn from_version_1(save: Id, counts: Vec<(Credit, u32)>) -> Self {
        Self { carried: BTreeMap::from([(save, counts)]), retired: Vec::new() }
    }

    pub(crate) fn has_version_1(&self) -> bool {
        !self.carried.is_empty()
    }

    /// Each result, with the number of games that had it.
    pub(crate) fn results(&self) -> impl Iterator<Item = (Credit, u32)> {
        let retired = self.retired.iter().map(|(credit, games)| (*credit, games.len() as u32));
        self.carried.values().flatten().copied().chain(retired)
    }

    pub(crate) fn with(mut self, other: Self) -> Self {
        for (save, counts) in other.carried {
            self.carried.entry(save).or_insert(counts);
        }
        let known: BTreeSet<Id> = self.retired.iter().flat_map(|entry| &entry.1).copied().collect();
        self.retired.extend(other.retired.iter().map(|(credit, games)| (*credit, games - &known)));
        self.without(|_| false)
    }

    /// Leaves out the games that have turned up whole, since those count by themselves.
    pub(crate) fn without(mut self, is_stored: impl Fn(Id) -> bool) -> Self {
        self.retired.iter_mut().for_each(|(_, games)| games.retain(|&id| !is_stored(id)));
        self.retired.retain(|(_, games)| !games.is_empty());
        self
    }

    /// Gives its people the ids that they have on this device.
    pub(crate) fn translate(&mut self, here: impl Fn(Id) -> Id) {
        let carried = self.carried.values_mut().flatten().map(|entry| &mut entry.0);
        for credit in carried.chain(self.retired.iter_mut().map(|entry| &mut entry.0)) {
            *credit = credit.translate(&here);
        }
    }
}
