//! What one person has learned: stars, puzzles, and the mistakes that wait for another try.
//!
//! Every part only grows or keeps its latest value, so two tabs or two devices always add up.

use super::{DevicePuzzles, Fact, Library, Mistakes};
use crate::Id;
use noughts_protocol::{Daily, DailySize, Puzzle, PuzzleKind, puzzle_home};
use noughts_rules::{Game, Ruleset};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The most that each lesson has given, by its key.
    stars: BTreeMap<String, u8>,
    /// By the game text of the game that they were set for, and then by fingerprint.
    puzzles: BTreeMap<String, BTreeMap<Id, SetPuzzle>>,
    dailies: BTreeSet<Daily>,
    pub(crate) mistakes: Mistakes,
    inherited: DevicePuzzles,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct SetPuzzle {
    kind: PuzzleKind,
    is_solved: bool,
    /// When it was last on the board.
    shown: u64,
}

impl Progress {
    pub(crate) fn give_stars(&mut self, lesson: &str, stars: u8) {
        let most = self.stars.entry(lesson.into()).or_default();
        *most = stars.max(*most);
    }

    /// Notes that a puzzle has been on the board, so that it is not set again.
    pub(crate) fn note_puzzle(
        &mut self,
        game: Ruleset,
        puzzle: &Puzzle,
        is_solved: bool,
        now: u64,
    ) {
        let set = SetPuzzle { kind: puzzle.kind(), is_solved, shown: now };
        self.merge_puzzle(home_key(game), Id(puzzle.fingerprint()), set);
    }

    pub(crate) fn solve_daily(&mut self, daily: Daily) {
        self.dailies.insert(daily);
    }

    pub(crate) fn inherit(&mut self, solved: DevicePuzzles) {
        self.inherited.merge(solved);
    }

    pub(crate) fn merge(&mut self, other: Self) {
        other.stars.iter().for_each(|(lesson, &stars)| self.give_stars(lesson, stars));
        for (home, puzzles) in other.puzzles {
            puzzles.into_iter().for_each(|(id, set)| self.merge_puzzle(home.clone(), id, set));
        }
        self.dailies.extend(other.dailies);
        self.mistakes.merge(other.mistakes);
        self.inherit(other.inherited);
    }

    /// Whether they have done anything in Learn. Mistakes are found without their doing.
    pub(crate) fn is_begun(&self) -> bool {
        !(self.stars.is_empty() && self.puzzles.is_empty() && self.dailies.is_empty())
            || self.inherited != DevicePuzzles::default()
    }

    fn merge_puzzle(&mut self, home: String, id: Id, set: SetPuzzle) {
        let known = self.puzzles.entry(home).or_default().entry(id).or_insert(set);
        // One position can be two kinds of puzzle, and it counts as the first that was solved.
        if set.is_solved && !known.is_solved {
            (known.kind, known.is_solved) = (set.kind, true);
        }
        known.shown = known.shown.max(set.shown);
    }
}

impl Library {
    pub fn stars(&self, person: Id, lesson: &str) -> u8 {
        self.progress(person).and_then(|progress| progress.stars.get(lesson)).copied().unwrap_or(0)
    }

    pub fn puzzles_solved(&self, person: Id, game: Ruleset, kind: PuzzleKind) -> u32 {
        let own = self.progress(person).and_then(|progress| progress.puzzles.get(&home_key(game)));
        let solved = own
            .into_iter()
            .flat_map(BTreeMap::values)
            .filter(|set| set.is_solved && set.kind == kind);
        let inherited =
            self.inherited_by(person).map_or(0, |old| old.solved(puzzle_home(game), kind));
        inherited.saturating_add(solved.count() as u32)
    }

    /// The device's old daily puzzles, which had one size, count as big ones.
    pub fn dailies_solved(&self, person: Id) -> BTreeSet<Daily> {
        let days = self.inherited_by(person).into_iter().flat_map(|old| old.days());
        let own =
            self.progress(person).into_iter().flat_map(|progress| progress.dailies.iter().copied());
        own.chain(days.map(|day| Daily { day, size: DailySize::Big })).collect()
    }

    /// The fingerprints of the puzzles that a person has had in any game, oldest first.
    pub(crate) fn puzzles_seen(&self, person: Id) -> Vec<u64> {
        let inherited = self.inherited_by(person).into_iter().flat_map(|old| old.fingerprints());
        let mut latest: BTreeMap<Id, u64> = inherited.map(|id| (id, 0)).collect();
        for (&id, set) in
            self.progress(person).into_iter().flat_map(|own| own.puzzles.values()).flatten()
        {
            let shown = latest.entry(id).or_default();
            *shown = set.shown.max(*shown);
        }
        let mut seen: Vec<(u64, Id)> = latest.into_iter().map(|(id, shown)| (shown, id)).collect();
        seen.sort_unstable();
        seen.into_iter().map(|(_, id)| id.0).collect()
    }

    pub(crate) fn progress(&self, person: Id) -> Option<&Progress> {
        self.progress.get(&person)
    }

    pub(crate) fn everyones_progress(&self) -> &BTreeMap<Id, Progress> {
        &self.progress
    }

    /// Returns whether the edit changed anything.
    pub(crate) fn edit_progress(&mut self, person: Id, edit: impl FnOnce(&mut Progress)) -> bool {
        let before = self.progress(person).cloned().unwrap_or_default();
        let mut after = before.clone();
        edit(&mut after);
        let is_changed = after != before;
        if is_changed {
            self.set(Fact::Progress(person, after));
        }
        is_changed
    }

    fn inherited_by(&self, person: Id) -> Option<&DevicePuzzles> {
        self.progress(person).map(|progress| &progress.inherited)
    }
}

fn home_key(game: Ruleset) -> String {
    Game::new(puzzle_home(game)).to_string()
}
