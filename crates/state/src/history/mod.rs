//! Every game played, and the scores that follow from them.

mod merging;
mod movers;
mod record;
mod score;
mod totals;

pub use movers::Mover;
pub use record::{ByLink, Card, Record};
pub use score::{Credit, Match, Pairing, Tally};
pub use totals::Totals;

use super::{Id, Who};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// Older ones leave only their result. Unfinished games have no limit.
pub const FINISHED_GAMES_KEPT: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    records: BTreeMap<Id, Record>,
    /// Shared, so that the saver can tell at once that it has not changed.
    pub(super) totals: Arc<Totals>,
    pub(super) matches: Vec<(Pairing, Match)>,

    // Indexes of `records`, so that a move costs the same however many there are.
    by_age: BTreeSet<(Option<u64>, u32, Id)>,
    credits: BTreeMap<Credit, u32>,
    last_revision: u32,

    /// The games stored or removed since the last save.
    pub(super) unsaved: BTreeSet<Id>,
}

impl History {
    pub fn get(&self, id: Id) -> Option<&Record> {
        self.records.get(&id)
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &Record> {
        self.by_age.iter().rev().filter_map(|(.., id)| self.records.get(id))
    }

    pub fn current_match(&self, players: [Who; 2]) -> Match {
        let found = self.matches.iter().find(|(pairing, _)| *pairing == Pairing::of(players));
        found.map(|(_, current)| *current).unwrap_or_default()
    }

    /// The score of the current match.
    pub fn tally(&self, players: [Who; 2]) -> Tally {
        self.tally_of_match(players, self.current_match(players).number)
    }

    /// The score of all their matches together.
    pub fn all_time(&self, players: [Who; 2]) -> Tally {
        self.tally_where(players, |_| true)
    }

    pub(super) fn tally_of_match(&self, players: [Who; 2], number: u32) -> Tally {
        self.tally_where(players, |match_number| match_number == number)
    }

    fn tally_where(&self, players: [Who; 2], is_counted: impl Fn(u32) -> bool) -> Tally {
        let games = |winner: Option<Card>| {
            let is_wanted = |credit: &Credit| {
                is_counted(credit.match_number)
                    && *credit == Credit::new(players, winner, credit.match_number)
            };
            let listed = self.credits.iter().filter(|(credit, _)| is_wanted(credit));
            self.totals.count(is_wanted).saturating_add(listed.map(|(_, games)| games).sum())
        };
        Tally {
            first: games(Some(Card::First)),
            second: games(Some(Card::Second)),
            draws: games(None),
        }
    }

    pub(super) fn set_match(&mut self, pairing: Pairing, current: Match) {
        match self.matches.iter_mut().find(|(known, _)| *known == pairing) {
            Some((_, known)) => *known = current,
            None => self.matches.push((pairing, current)),
        }
    }

    /// Stores a game as its next revision. A single move that was taken back is no game.
    pub(super) fn store(&mut self, record: &mut Record) {
        record.revision = self.last_revision.max(record.revision).saturating_add(1);
        self.unsaved.insert(record.id);
        if record.game.moves().is_empty() && record.game.history().len() <= 1 {
            self.forget(record.id);
        } else {
            self.load(record.clone());
        }
    }

    /// Takes a game as it is, from storage.
    pub(super) fn load(&mut self, record: Record) {
        self.forget(record.id);
        if let Some(credit) = record.credit() {
            *self.credits.entry(credit).or_default() += 1;
        }
        self.last_revision = self.last_revision.max(record.revision);
        self.by_age.insert((record.date, record.revision, record.id));
        self.records.insert(record.id, record);
    }

    /// Drops a game from memory.
    pub(super) fn forget(&mut self, id: Id) {
        let Some(record) = self.records.remove(&id) else { return };
        self.by_age.remove(&(record.date, record.revision, id));
        if let Some(games) = record.credit().and_then(|credit| self.credits.get_mut(&credit)) {
            *games -= 1;
        }
    }

    /// Turns the finished games past the limit into totals.
    pub(super) fn retire_oldest(&mut self) {
        let finished = self.newest_first().filter(|record| record.outcome().is_some());
        let oldest: Vec<_> =
            finished.skip(FINISHED_GAMES_KEPT).map(|record| (record.id, record.credit())).collect();
        for (id, credit) in oldest {
            if let Some(credit) = credit {
                Arc::make_mut(&mut self.totals).retire(id, credit);
            }
            self.remove(id);
        }
    }

    fn remove(&mut self, id: Id) {
        self.forget(id);
        self.unsaved.insert(id);
    }
}
