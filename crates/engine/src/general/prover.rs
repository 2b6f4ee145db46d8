//! Answers one question exactly: can the side to move reach this score?
//!
//! The score sets the depth. "A win within five plies" looks five plies ahead, and "a draw" looks
//! to the end of the game. Nothing is guessed, so every bound in the table is a proof.

use super::{
    keys::Keys,
    score::{self, LIMIT, Score, win_in},
};
use crate::{
    bounds::Bounds,
    budget::{Budget, Spent},
    table::{Entry, Table},
};
use noughts_rules::{ByPlayer, Point, Position, Ruleset};
use std::cmp::Reverse;

#[derive(Clone, Copy)]
struct ProofEntry {
    bounds: Bounds<Score>,
    /// The nodes that went into the bounds.
    work: u32,
}

impl Default for ProofEntry {
    fn default() -> Self {
        Self { bounds: Bounds::within(LIMIT), work: 0 }
    }
}

impl Entry for ProofEntry {
    fn outranks(&self, holder: &Self) -> bool {
        self.work >= holder.work
    }
}

/// What is known of a position without a search.
enum Probe {
    Settled(Score),
    Open { key: u64 },
}

pub struct Prover {
    keys: Keys,
    table: Table<ProofEntry>,
    /// For each cell, this says how well a move there has served each player. The better are tried
    /// first.
    history: ByPlayer<Vec<i64>>,
}

impl Prover {
    pub fn new(ruleset: Ruleset, bytes: usize) -> Self {
        let history = ByPlayer::from_fn(|_| vec![0; ruleset.area()]);
        Self { keys: Keys::new(ruleset), table: Table::new(bytes), history }
    }

    /// Returns a lower bound on the score that is at least `target`, or else an upper bound below
    /// it.
    pub fn bound(
        &mut self,
        position: &Position,
        target: Score,
        budget: &mut Budget,
    ) -> Result<Score, Spent> {
        match self.probe(position, target) {
            Probe::Settled(score) => Ok(score),
            Probe::Open { key } => self.search(position, key, target, budget),
        }
    }

    /// Bounds the score of one legal move in the same way.
    pub fn bound_of_move(
        &mut self,
        position: &Position,
        point: Point,
        target: Score,
        budget: &mut Budget,
    ) -> Result<Score, Spent> {
        Ok(-self.bound(&play(position, point, budget)?, 1 - target, budget)?)
    }

    /// Finds the first of `moves` that reaches `target`, with a lower bound on its score.
    pub fn first_reaching(
        &mut self,
        position: &Position,
        moves: &[Point],
        target: Score,
        budget: &mut Budget,
    ) -> Result<Option<(Point, Score)>, Spent> {
        for &point in moves {
            let score = self.bound_of_move(position, point, target, budget)?;
            if score >= target {
                return Ok(Some((point, score)));
            }
        }
        Ok(None)
    }

    fn probe(&self, position: &Position, target: Score) -> Probe {
        let possible = Bounds::within(win_in(position, 1));
        if let Some(score) = score::of_finished(position).or(possible.settle(target)) {
            return Probe::Settled(score);
        }
        let key = self.keys.of(position);
        let known = self.table.get(key).and_then(|entry| entry.bounds.settle(target));
        known.map_or(Probe::Open { key }, Probe::Settled)
    }

    fn search(
        &mut self,
        position: &Position,
        key: u64,
        target: Score,
        budget: &mut Budget,
    ) -> Result<Score, Spent> {
        let ProofEntry { mut bounds, work } = self.table.get(key).unwrap_or_default();
        if let Some(score) = bounds.settle(target) {
            return Ok(score);
        }
        let before = budget.nodes();
        let score = self.try_moves(position, target, budget)?;
        *(if score >= target { &mut bounds.lower } else { &mut bounds.upper }) = score;
        let work = work.saturating_add((budget.nodes() - before) as u32);
        self.table.put(key, ProofEntry { bounds, work }, budget);
        Ok(score)
    }

    fn try_moves(
        &mut self,
        position: &Position,
        target: Score,
        budget: &mut Budget,
    ) -> Result<Score, Spent> {
        let (mut best, mut open) = (-win_in(position, 1), Vec::new());
        // Every move is probed before any is searched.
        for point in position.legal_moves() {
            let next = play(position, point, budget)?;
            match self.probe(&next, 1 - target) {
                Probe::Settled(score) if -score >= target => return Ok(-score),
                Probe::Settled(score) => best = best.max(-score),
                Probe::Open { key } => {
                    open.extend(position.ruleset().index(point).map(|cell| (cell, key, next)))
                }
            }
        }
        let mover = position.to_play();
        open.sort_by_key(|&(cell, ..)| Reverse(self.history[mover][cell]));
        for (tried, (cell, key, next)) in open.iter().enumerate() {
            best = best.max(-self.search(next, *key, 1 - target, budget)?);
            if best >= target {
                self.history[mover][*cell] += tried as i64;
                open[..tried].iter().for_each(|&(failed, ..)| self.history[mover][failed] -= 1);
                break;
            }
        }
        Ok(best)
    }
}

/// Plays a legal move, which counts as one node.
pub fn play(position: &Position, point: Point, budget: &mut Budget) -> Result<Position, Spent> {
    const CELLS_PER_USUAL_NODE: usize = 64;
    budget.spend_slow(1 + (position.ruleset().area() / CELLS_PER_USUAL_NODE) as u32)?;
    Ok(position.after(point).expect("a legal move"))
}
