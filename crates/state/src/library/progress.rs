//! The puzzles solved. Counts and streaks are worked out from them, so none is counted twice.

use crate::Id;
use noughts_protocol::{Day, Difficulty, Puzzle, has_own_puzzles};
use noughts_rules::{Game, Player, Variant};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// Each position solved, with the length of its win.
    positions: BTreeMap<Id, usize>,
    /// The same for each game that has puzzles of its own, by its key.
    #[serde(default)]
    by_game: BTreeMap<String, BTreeMap<Id, usize>>,
    /// The days whose daily puzzle is solved.
    days: BTreeSet<Day>,
    /// By length of win. Version 1 kept only counts.
    carried: BTreeMap<usize, u32>,
}

impl Progress {
    pub(crate) fn carried(counts: BTreeMap<usize, u32>, days: BTreeSet<Day>) -> Self {
        Self { days, carried: counts, ..Self::default() }
    }

    pub fn solved(&self, variant: Variant, difficulty: Difficulty) -> u32 {
        let count = |positions: &BTreeMap<Id, usize>| {
            positions.values().filter(|&&moves| moves == difficulty.moves()).count() as u32
        };
        if has_own_puzzles(variant) {
            return self.by_game.get(variant.key()).map_or(0, count);
        }
        self.carried.get(&difficulty.moves()).unwrap_or(&0).saturating_add(count(&self.positions))
    }

    pub fn has_solved_daily(&self, day: Day) -> bool {
        self.days.contains(&day)
    }

    /// The days in a row up to today, or up to yesterday while today's is still to do.
    pub fn streak(&self, today: Day) -> usize {
        let days = (0..=today).rev().skip(usize::from(!self.has_solved_daily(today)));
        days.take_while(|&day| self.has_solved_daily(day)).count()
    }

    pub(crate) fn credit(&mut self, puzzle: &Puzzle, day: Option<Day>) {
        // The marks, and not their order, make it the same puzzle.
        let position = puzzle.game.position();
        let cells = position.ruleset().points().map(|point| position.mark(point));
        let marks: String = cells.map(|mark| mark.map_or("-", Player::key)).collect();
        let board = Game::new(position.ruleset());
        let variant = board.ruleset().variant();
        let solved = match has_own_puzzles(variant) {
            true => self.by_game.entry(variant.key().into()).or_default(),
            false => &mut self.positions,
        };
        solved.insert(Id::of(&format!("{board} {marks}")), puzzle.moves);
        self.days.extend(day);
    }

    pub(crate) fn with(mut self, other: Self) -> Self {
        self.positions.extend(other.positions);
        for (game, positions) in other.by_game {
            self.by_game.entry(game).or_default().extend(positions);
        }
        self.days.extend(other.days);
        for (moves, count) in other.carried {
            let ours = self.carried.entry(moves).or_default();
            *ours = count.max(*ours);
        }
        self
    }
}
