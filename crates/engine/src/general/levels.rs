//! The levels below Best. Each looks a fixed way ahead, when it looks at all, and picks among the
//! moves that are left by a fixed number of random games.

use super::{prover::Prover, shortlist::Shortlist};
use crate::{Analysis, Budget, searcher::specialist};
use fastrand::Rng;
use noughts_rules::{Level, Position, Value};

/// The tables are fresh for each move, or earlier games would change it.
const TABLE_BYTES: usize = 1 << 19;
/// A move and the reply to it.
const DANGER_PLIES: u16 = 2;
const SEARCH_NODES: u64 = 20_000;

/// Chances are in percent.
pub struct Temperament {
    /// Of noticing that a move loses at once.
    notices: u32,
    /// Of looking `plies` ahead.
    thinks: u32,
    plies: u16,
    playout_nodes: u64,
    /// Whether it thinks with the game's own search, where there is one.
    is_expert: bool,
}

impl Temperament {
    pub fn of(level: Level) -> Option<Self> {
        let (notices, thinks, plies, playout_nodes) = match level {
            Level::Beginner => (40, 0, 0, 0),
            Level::Easy => (90, 0, 0, 600),
            Level::Medium => (97, 50, 4, 2_000),
            Level::Hard => (100, 90, 6, 6_000),
            Level::Best => return None,
        };
        Some(Self { notices, thinks, plies, playout_nodes, is_expert: level == Level::Hard })
    }

    pub fn choose(
        &self,
        position: &Position,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<Analysis> {
        if let Some(win) = position.winning_moves().next() {
            return Some(Analysis::proved(win, Value::Win, Some(1)));
        }
        let mut work = Budget::work(u64::MAX);
        let found = self.consider(position, rng, &mut work);
        budget.add(work.nodes());
        found
    }

    fn consider(&self, position: &Position, rng: &mut Rng, work: &mut Budget) -> Option<Analysis> {
        let mut moves = Shortlist::new(position, &[], rng)?;
        if rng.u32(..100) >= self.notices {
            return Some(Analysis::unproved(moves.first()));
        }
        let thinks = rng.u32(..100) < self.thinks;
        if thinks
            && self.is_expert
            && let Some(mut expert) = specialist(position.ruleset(), TABLE_BYTES)
        {
            return work.portion(1.0, SEARCH_NODES, |part| expert.best(position, &[], rng, part));
        }
        let prover = &mut Prover::new(position.ruleset(), TABLE_BYTES);
        let plies = if thinks { self.plies } else { DANGER_PLIES };
        let decided = work.portion(1.0, SEARCH_NODES, |part| moves.deepen(prover, plies, part));
        decided
            .or_else(|| Some(work.portion(1.0, self.playout_nodes, |part| moves.guess(rng, part))))
    }
}
