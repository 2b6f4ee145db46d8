//! The studies that all tabs share. They share their storage with the games, so they have a limit.

use super::Study;
use crate::Id;
use noughts_rules::GameTree;
use serde::{Deserialize, Serialize};

const MOST_STUDIES: usize = 30;
/// Roughly, in bytes.
const ROOM: usize = 500_000;

/// Latest last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Studies(Vec<Study>);

impl Study {
    /// One that is larger lasts only while it is open.
    pub fn can_be_kept(&self) -> bool {
        self.weight() <= ROOM / 2
    }

    fn weight(&self) -> usize {
        const GAME_BYTES: usize = 100;
        let weight = |tree: &GameTree| {
            GAME_BYTES + tree.names.x.len() + tree.names.o.len() + tree.root.weight()
        };
        self.games().map(weight).sum()
    }
}

impl Studies {
    pub fn newest_first(&self) -> impl Iterator<Item = &Study> {
        self.0.iter().rev()
    }

    pub fn get(&self, id: Id) -> Option<&Study> {
        self.0.iter().find(|study| study.id == id)
    }

    /// Past the limit, those that were only looked at go first, then the oldest.
    pub(crate) fn keep(&mut self, study: Study) {
        if !study.can_be_kept() {
            return;
        }
        self.0.retain(|kept| kept.id != study.id);
        self.0.push(study);
        while self.0.len() > MOST_STUDIES || self.0.iter().map(Study::weight).sum::<usize>() > ROOM
        {
            let earlier = &self.0[..self.0.len() - 1];
            self.0.remove(earlier.iter().position(|kept| kept.edits == 0).unwrap_or(0));
        }
    }

    /// Adds those of a backup that are missing here, as far as there is room.
    pub(crate) fn merge(&mut self, other: Self) {
        let ours = std::mem::take(&mut self.0);
        let is_missing = |theirs: &Study| ours.iter().all(|kept| kept.id != theirs.id);
        let missing: Vec<Study> = other.0.into_iter().filter(is_missing).collect();
        missing.into_iter().chain(ours).for_each(|study| self.keep(study));
    }
}
