//! The puzzles solved. Counts and streaks are worked out from them, so none is counted twice.

use super::Attempt;
use crate::{
    protocol::{Day, Difficulty},
    rules::Player,
    state::Id,
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// Each position solved, with the length of its win.
    positions: BTreeMap<Id, usize>,
    /// The days whose daily puzzle is solved.
    days: BTreeSet<Day>,
    /// By length of win. Version 1 kept only counts.
    carried: BTreeMap<usize, u32>,
}

impl Progress {
    pub(in crate::state) fn carried(counts: BTreeMap<usize, u32>, days: BTreeSet<Day>) -> Self {
        Self { positions: BTreeMap::new(), days, carried: counts }
    }

    pub fn solved(&self, difficulty: Difficulty) -> u32 {
        let known = self.positions.values().filter(|&&moves| moves == difficulty.moves()).count();
        self.carried.get(&difficulty.moves()).unwrap_or(&0).saturating_add(known as u32)
    }

    pub fn has_solved_daily(&self, day: Day) -> bool {
        self.days.contains(&day)
    }

    /// The days in a row up to today, or up to yesterday while today's is still to do.
    pub fn streak(&self, today: Day) -> usize {
        let days = (0..=today).rev().skip(usize::from(!self.has_solved_daily(today)));
        days.take_while(|&day| self.has_solved_daily(day)).count()
    }

    pub(in crate::state) fn credit(&mut self, attempt: &Attempt) {
        // The marks, and not their order, make it the same puzzle.
        let position = attempt.puzzle.game.position();
        let cells = position.ruleset().points().map(|point| position.mark(point));
        let marks: String = cells.map(|mark| mark.map_or("-", Player::key)).collect();
        let board = attempt.puzzle.game.at(0);
        self.positions.insert(Id::of(&format!("{board} {marks}")), attempt.puzzle.moves);
        self.days.extend(attempt.day);
    }

    pub(in crate::state) fn merge(&mut self, other: Self) {
        self.positions.extend(other.positions);
        self.days.extend(other.days);
        for (moves, count) in other.carried {
            let ours = self.carried.entry(moves).or_default();
            *ours = count.max(*ours);
        }
    }
}
