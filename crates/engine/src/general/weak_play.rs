//! Play below Best, in any game: a search of fixed size, or else instinct, which avoids the losses
//! that it notices and follows its own plan.

use super::{prover::Prover, root_moves::RootMoves};
use crate::{
    Analysis, Budget,
    oversights::{Sight, beside_a_mark, by_own_plan},
    random::happens,
    skill::Skill,
};
use fastrand::Rng;
use noughts_rules::{Player, Point, Position, Value};

/// The table is fresh for each move, or earlier games would change the move.
const TABLE_BYTES: usize = 1 << 19;

/// Returns the move that `skill` plays.
pub fn choose(
    position: &Position,
    skill: &Skill,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Option<Analysis> {
    let win = position.winning_moves().next();
    if let Some(win) = win.filter(|&win| skill.wins.notices(position, win, position.to_play(), rng))
    {
        return Some(Analysis::proved(win, Value::Win, Some(1)));
    }
    // A player who has missed its own win is not looking ahead.
    let thinks = win.is_none() && happens(rng, skill.thinks);
    let looks = win.is_none() && happens(rng, skill.looks);
    let sight = if thinks || looks { Sight::PERFECT } else { skill.dangers };
    let dangers = Dangers::noticed(position, sight, rng);
    let safe: Vec<Point> =
        position.legal_moves().filter(|point| !dangers.losing.contains(point)).collect();
    if safe.is_empty() {
        return dangers.last_stand(position, rng).map(Analysis::unproved);
    }
    // The losing moves are left out, since a search on few nodes might not get to them.
    if thinks {
        return skill.think(position, &dangers.losing, rng, budget);
    }
    // A plan would lead straight to the win that it has missed.
    let drifts = win.is_some() || happens(rng, skill.drifts);
    let instinct = if drifts { beside_a_mark } else { by_own_plan };
    if !looks {
        return instinct(position, &safe, rng).map(Analysis::unproved);
    }
    let mut moves = RootMoves::new(position, &dangers.losing, rng)?;
    let prover = &mut Prover::new(position.ruleset(), TABLE_BYTES);
    let decided =
        budget.with_own_limit(skill.nodes, |work| moves.deepen(prover, skill.depth, work));
    decided.or_else(|| instinct(position, moves.left(), rng).map(Analysis::unproved))
}

/// The ways to lose at once that a player has noticed.
struct Dangers {
    /// These moves lose by themselves, or to the reply.
    losing: Vec<Point>,
    /// Each mark that would end the game, and whether it was noticed. One glance settles that,
    /// however many moves lead to it.
    endings: Vec<((Point, Player), bool)>,
}

impl Dangers {
    fn noticed(position: &Position, sight: Sight, rng: &mut Rng) -> Self {
        let mover = position.to_play();
        let mut dangers = Self { losing: Vec::new(), endings: Vec::new() };
        for point in position.legal_moves() {
            let Some(next) = position.after(point) else { continue };
            let mut notices = |ending| dangers.glance(position, ending, sight, rng);
            let loses = match next.outcome() {
                Some(end) => end.value_for(mover) == Value::Loss && notices((point, mover)),
                None => next.winning_moves().any(|reply| notices((reply, mover.other()))),
            };
            if loses {
                dangers.losing.push(point);
            }
        }
        dangers
    }

    fn glance(
        &mut self,
        position: &Position,
        ending: (Point, Player),
        sight: Sight,
        rng: &mut Rng,
    ) -> bool {
        if let Some(&(_, is_noticed)) = self.endings.iter().find(|known| known.0 == ending) {
            return is_noticed;
        }
        let is_noticed = sight.notices(position, ending.0, ending.1, rng);
        self.endings.push((ending, is_noticed));
        is_noticed
    }

    /// Where every move loses, a block at least makes the opponent find the other win.
    fn last_stand(&self, position: &Position, rng: &mut Rng) -> Option<Point> {
        let opponent = position.to_play().other();
        let is_block = |&point: &Point| self.endings.contains(&((point, opponent), true));
        let block = self.losing.iter().copied().find(is_block);
        block.or_else(|| beside_a_mark(position, &self.losing, rng))
    }
}
