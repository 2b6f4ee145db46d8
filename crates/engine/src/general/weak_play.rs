//! The levels below Best. Each looks a fixed way ahead, when it looks at all, and picks among the
//! moves that are left by a fixed number of random games.

use super::{prover::Prover, root_moves::RootMoves};
use crate::{Analysis, Budget, levels::GeneralSkill, random::chance, searcher::specialist};
use fastrand::Rng;
use noughts_rules::{Position, Value};

/// The tables are fresh for each move, or earlier games would change the move.
const TABLE_BYTES: usize = 1 << 19;
/// A level that does not search still looks at a move and the reply to it.
const DANGER_PLIES: u16 = 2;
const SEARCH_NODES: u64 = 20_000;

/// Returns the move that `skill` plays.
pub fn choose(
    position: &Position,
    skill: &GeneralSkill,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Option<Analysis> {
    if let Some(win) = position.winning_moves().next() {
        return Some(Analysis::proved(win, Value::Win, Some(1)));
    }
    let mut work = Budget::work(u64::MAX);
    let found = consider(position, skill, rng, &mut work);
    budget.add(work.nodes());
    found
}

fn consider(
    position: &Position,
    skill: &GeneralSkill,
    rng: &mut Rng,
    work: &mut Budget,
) -> Option<Analysis> {
    let mut moves = RootMoves::new(position, &[], rng)?;
    if !chance(rng, skill.notices) {
        return Some(Analysis::unproved(moves.first()));
    }
    let searches = chance(rng, skill.searches);
    if searches
        && skill.uses_specialist
        && let Some(mut searcher) = specialist(position.ruleset(), TABLE_BYTES)
    {
        return work.portion(1.0, SEARCH_NODES, |part| searcher.best(position, &[], rng, part));
    }
    let prover = &mut Prover::new(position.ruleset(), TABLE_BYTES);
    let plies = if searches { skill.plies } else { DANGER_PLIES };
    let decided = work.portion(1.0, SEARCH_NODES, |part| moves.deepen(prover, plies, part));
    decided.or_else(|| Some(work.portion(1.0, skill.playout_nodes, |part| moves.guess(rng, part))))
}
