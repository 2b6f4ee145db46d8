//! A person's proved mistakes, which come back as puzzles until they get them right.

use super::Record;
use crate::Id;
use noughts_protocol::Puzzle;
use noughts_rules::Ruleset;
use serde::{Deserialize, Serialize};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

/// Mistakes are looked for in this many of the device's latest games.
pub(crate) const GAMES_SEARCHED: usize = 100;
/// For each board and rule, this many of a person's latest mistakes are kept.
const MOST_KEPT: usize = 30;
/// One that was missed comes back on the third day, even if that is a little earlier in the day.
const REST_MS: u64 = 60 * 60 * 60 * 1000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mistakes {
    /// By fingerprint.
    found: BTreeMap<Id, Mistake>,
    /// The latest games that have been searched, each by its date and its moves.
    searched: BTreeSet<(u64, Id)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Mistake {
    puzzle: Puzzle,
    /// The date of the latest game in which it was made.
    made: u64,
    /// When it was last tried as a puzzle, and whether it was solved then, at once and unaided.
    tried: Option<(u64, bool)>,
}

impl Mistake {
    fn is_due(&self, now: u64) -> bool {
        match self.tried.filter(|&(when, _)| when >= self.made) {
            None => true,
            Some((when, is_learned)) => !is_learned && now >= when.saturating_add(REST_MS),
        }
    }
}

impl Mistakes {
    /// Those to offer now in this game, latest first.
    pub fn due(&self, game: Ruleset, now: u64) -> impl Iterator<Item = &Puzzle> {
        let latest = self.latest_first(game).into_iter().map(|id| &self.found[&id]);
        latest.filter(move |mistake| mistake.is_due(now)).map(|mistake| &mistake.puzzle)
    }

    pub fn has_searched(&self, record: &Record) -> bool {
        let key = search_key(record);
        // A game too old to be remembered would be searched again and again.
        let is_too_old =
            self.is_memory_full() && self.searched.first().is_some_and(|oldest| key < *oldest);
        is_too_old || self.searched.contains(&key)
    }

    pub fn add(&mut self, record: &Record, puzzles: impl Iterator<Item = Puzzle>) {
        let made = record.date.unwrap_or(0);
        let entry =
            |puzzle: Puzzle| (Id(puzzle.fingerprint()), Mistake { puzzle, made, tried: None });
        self.merge(Self {
            found: puzzles.map(entry).collect(),
            searched: [search_key(record)].into(),
        });
    }

    pub fn note_try(&mut self, puzzle: &Puzzle, is_learned: bool, now: u64) {
        if let Some(mistake) = self.found.get_mut(&Id(puzzle.fingerprint())) {
            // The game's date may come from another device, whose clock is ahead.
            mistake.tried = Some((now.max(mistake.made), is_learned));
        }
    }

    pub fn merge(&mut self, other: Self) {
        for (id, theirs) in other.found {
            let (game, made, tried) = (theirs.puzzle.game.ruleset(), theirs.made, theirs.tried);
            let ours = self.found.entry(id).or_insert(theirs);
            (ours.made, ours.tried) = (ours.made.max(made), ours.tried.max(tried));
            for oldest in self.latest_first(game).into_iter().skip(MOST_KEPT) {
                self.found.remove(&oldest);
            }
        }
        self.searched.extend(other.searched);
        while self.searched.len() > 2 * GAMES_SEARCHED {
            self.searched.pop_first();
        }
    }

    fn is_memory_full(&self) -> bool {
        self.searched.len() >= 2 * GAMES_SEARCHED
    }

    fn latest_first(&self, game: Ruleset) -> Vec<Id> {
        let of_game =
            self.found.iter().filter(|(_, mistake)| mistake.puzzle.game.ruleset() == game);
        let mut dated: Vec<(Reverse<u64>, Id)> =
            of_game.map(|(&id, mistake)| (Reverse(mistake.made), id)).collect();
        dated.sort_unstable();
        dated.into_iter().map(|(_, id)| id).collect()
    }
}

fn search_key(record: &Record) -> (u64, Id) {
    (record.date.unwrap_or(0), Id::of(&record.game.to_string()))
}
