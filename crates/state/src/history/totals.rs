//! Results whose games are not in the history.

use super::score::Credit;
use crate::{Id, Who};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Each result is kept with where it came from, so that merging never adds one twice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    /// The scores of version 1 saves, by the save that they were read from.
    carried: BTreeMap<Id, Vec<(Credit, u32)>>,
    /// The games that went past the limit.
    retired: Vec<(Credit, BTreeSet<Id>)>,
}

impl Totals {
    pub fn count(&self, is_wanted: impl Fn(&Credit) -> bool) -> u32 {
        let retired = self.retired.iter().map(|(credit, games)| (*credit, games.len() as u32));
        let all = self.carried.values().flatten().copied().chain(retired);
        all.filter(|(credit, _)| is_wanted(credit)).fold(0, |sum, (_, n)| sum.saturating_add(n))
    }

    pub fn carry(&mut self, source: Id, counts: Vec<(Credit, u32)>) {
        if !counts.is_empty() {
            self.carried.entry(source).or_insert(counts);
        }
    }

    pub fn retire(&mut self, game: Id, credit: Credit) {
        if self.has_retired(game) {
            return;
        }
        match self.retired.iter_mut().find(|(known, _)| *known == credit) {
            Some((_, games)) => games.extend([game]),
            None => self.retired.push((credit, BTreeSet::from([game]))),
        }
    }

    pub fn has_retired(&self, game: Id) -> bool {
        self.retired.iter().any(|(_, games)| games.contains(&game))
    }

    pub fn merge(&mut self, other: &Self, here: impl Fn(Who) -> Who + Copy) {
        for (&source, counts) in &other.carried {
            self.carry(
                source,
                counts.iter().map(|&(credit, n)| (credit.translate(here), n)).collect(),
            );
        }
        for (credit, games) in &other.retired {
            games.iter().for_each(|&game| self.retire(game, credit.translate(here)));
        }
    }
}
