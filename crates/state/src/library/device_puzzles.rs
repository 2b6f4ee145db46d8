//! The puzzles that a device had solved before progress belonged to people.
//!
//! Nobody knows whose they were, so they go, once, to the first person on that device's list.

use crate::Id;
use noughts_protocol::{Day, PuzzleKind};
use noughts_rules::Ruleset;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DevicePuzzles {
    /// The fingerprint of each of Classic's puzzles, with the length of its win.
    positions: BTreeMap<Id, usize>,
    /// The same for each other game, by its key.
    #[serde(default)]
    by_game: BTreeMap<String, BTreeMap<Id, usize>>,
    /// The days whose daily puzzle is solved.
    days: BTreeSet<Day>,
    /// By length of win. Version 1 kept only counts.
    carried: BTreeMap<usize, u32>,
}

impl DevicePuzzles {
    pub(crate) fn carried(counts: BTreeMap<usize, u32>, days: BTreeSet<Day>) -> Self {
        Self { days, carried: counts, ..Self::default() }
    }

    /// `home` is the game that the puzzles are for.
    pub(super) fn solved(&self, home: Ruleset, kind: PuzzleKind) -> u32 {
        let PuzzleKind::Win(length) = kind else { return 0 };
        let count = |positions: &BTreeMap<Id, usize>| {
            positions.values().filter(|&&moves| moves == length).count() as u32
        };
        match home {
            Ruleset::CLASSIC => {
                self.carried.get(&length).unwrap_or(&0).saturating_add(count(&self.positions))
            }
            _ => self.by_game.get(home.variant().key()).map_or(0, count),
        }
    }

    pub(super) fn fingerprints(&self) -> impl Iterator<Item = Id> {
        self.positions.keys().chain(self.by_game.values().flat_map(BTreeMap::keys)).copied()
    }

    pub(super) fn days(&self) -> impl Iterator<Item = Day> {
        self.days.iter().copied()
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.positions.extend(other.positions);
        for (game, positions) in other.by_game {
            self.by_game.entry(game).or_default().extend(positions);
        }
        self.days.extend(other.days);
        for (moves, count) in other.carried {
            let ours = self.carried.entry(moves).or_default();
            *ours = count.max(*ours);
        }
    }
}
