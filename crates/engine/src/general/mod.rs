//! A search that plays and proves any game, knowing only what `Position` tells it.

mod keys;
mod playouts;
mod prover;
mod root_moves;
mod score;
mod short_wins;
pub mod weak_play;

pub use keys::fingerprint;
pub use short_wins::GeneralWins;

use super::{Analysis, Budget, searcher::Searcher};
use fastrand::Rng;
use noughts_rules::{Point, Position, Ruleset, Value};
use prover::Prover;
use root_moves::RootMoves;

/// These nodes, a few milliseconds, go to short wins and losses even with no time at all.
const LEAST_NODES: u64 = 10_000;
/// These nodes choose which drawing move to try first: the one that careless replies lose to.
const TRAP_NODES: u64 = 10_000;
/// With more free cells than this, a search to the end of the game is not tried.
const MOST_FREE_CELLS: usize = 30;
/// No game lasts this long. Deepening stops here, for it never proves a draw.
const MOST_PLIES: u16 = 1_000;
/// More nodes would hardly change the order of the moves.
const MOST_PLAYOUT_NODES: u64 = 20_000_000;

pub struct General(Prover);

impl General {
    pub fn new(ruleset: Ruleset, bytes: usize) -> Self {
        Self(Prover::new(ruleset, bytes))
    }

    /// Improves on a proved result, as far as the budget allows: to win sooner, or lose later.
    fn perfect(
        &mut self,
        moves: &mut RootMoves,
        solution: Analysis,
        budget: &mut Budget,
    ) -> Analysis {
        if solution.value == Some(Value::Draw) {
            return solution;
        }
        moves.deepen(&mut self.0, MOST_PLIES, budget).unwrap_or_else(|| match solution.value {
            Some(Value::Loss) => Analysis { choice: moves.first(), ..solution },
            _ => solution,
        })
    }
}

impl Searcher for General {
    fn best(
        &mut self,
        position: &Position,
        excluded: &[Point],
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<Analysis> {
        let mut moves = RootMoves::new(position, excluded, rng)?;
        if position.is_dead() {
            return Some(Analysis::proved(moves.first(), Value::Draw, None));
        }
        let quick =
            budget.with_own_limit(LEAST_NODES, |work| moves.deepen(&mut self.0, MOST_PLIES, work));
        if quick.is_some() {
            return quick;
        }
        if may_be_solved(position) {
            budget.portion(0.05, TRAP_NODES, |part| moves.guess(rng, part));
            if let Ok(solution) =
                budget.portion(0.7, u64::MAX, |part| moves.solve(&mut self.0, part))
            {
                return Some(self.perfect(&mut moves, solution, budget));
            }
        }
        let decided =
            budget.portion(0.4, u64::MAX, |part| moves.deepen(&mut self.0, MOST_PLIES, part));
        decided.or_else(|| {
            Some(budget.portion(1.0, MOST_PLAYOUT_NODES, |part| moves.guess(rng, part)))
        })
    }

    fn solve(&mut self, position: &Position, budget: &mut Budget) -> Option<(Value, u16)> {
        let mut moves = RootMoves::new(position, &[], &mut Rng::with_seed(0))?;
        if position.is_dead() {
            return Some((Value::Draw, 0));
        }
        let mut decided =
            budget.portion(0.5, LEAST_NODES, |part| moves.deepen(&mut self.0, MOST_PLIES, part));
        if decided.is_none() && may_be_solved(position) {
            if moves.solve(&mut self.0, budget).ok()?.value == Some(Value::Draw) {
                return Some((Value::Draw, 0));
            }
            decided = moves.deepen(&mut self.0, MOST_PLIES, budget);
        }
        decided?.value.zip(decided?.plies)
    }
}

pub fn may_be_solved(position: &Position) -> bool {
    position.free_cells() <= MOST_FREE_CELLS
}

/// A move that wins at once, or else the one move that does not lose at once, if there is just one.
pub fn only_move(position: &Position) -> Option<Point> {
    position.winning_moves().next().or_else(|| {
        let mut safe = position.legal_moves().filter(|&point| !position.loses_at_once(point));
        safe.next().filter(|_| safe.next().is_none())
    })
}
