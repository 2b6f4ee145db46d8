//! An exact solver for positions in which at most 64 cells matter. It never guesses.
//!
//! It answers one question: can the attacker force a win within so many of their own moves?
//! A "no" comes with a *zone*: the cells that the defence relies on. The defence still holds if the
//! attacker is given every other cell, so attacking moves outside the zone need not be tried.

mod bounds;
mod game;
mod moves;
mod perfect;

pub use game::Game;

use crate::{
    bits::{bits, mix},
    budget::{Budget, Spent},
    table::{Entry, Table},
};
use bounds::{WHOLE, pairing, potential};
use game::{Line, Lines, Mask, finishers};
use moves::{Choices, forks};
use noughts_rules::Rule;

/// No game here has this many moves.
pub const NO_LIMIT: u8 = 64;
/// Going through this many lines takes about as long as one of the search's nodes.
const LINES_PER_NODE: u32 = 32;
const EVERYWHERE: Mask = Mask::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attacker {
    Mover,
    Waiter,
}

/// Whether the attacker wins, and the mover's choice if it achieves the mover's aim.
pub struct Answer {
    pub wins: bool,
    pub choice: Option<usize>,
}

#[derive(Clone, Copy)]
enum Proof {
    Wins,
    Holds(Mask),
}

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct ProofEntry {
    zone: Mask,
    /// The attacker wins within this many moves; zero if not known.
    wins_in: u8,
    holds_for: u8,
    /// The logarithm of the nodes that it took.
    work: u8,
}

impl Entry for ProofEntry {
    fn outranks(&self, holder: &Self) -> bool {
        self.work >= holder.work
    }
}

pub struct Solver {
    table: Table<ProofEntry>,
    /// One position for each ply, so that the search allocates nothing.
    stack: Vec<Lines>,
}

impl Solver {
    pub fn new(bytes: usize) -> Self {
        let plies = Mask::BITS as usize + 2;
        Self { table: Table::new(bytes), stack: vec![Lines::default(); plies] }
    }

    pub fn ask(
        &mut self,
        game: &Game,
        attacker: Attacker,
        limit: u8,
        budget: &mut Budget,
    ) -> Result<Answer, Spent> {
        if let Some(win) = bits(finishers(&game.lines.mover)).next() {
            return Ok(Answer {
                wins: attacker == Attacker::Mover && limit > 0,
                choice: Some(win),
            });
        }
        let mut run = Run { table: &mut self.table, game, budget, choice: None };
        let symmetries = (1 << game.symmetries.len()) - 1;
        let proof = match attacker {
            Attacker::Mover if limit <= 1 => Proof::Holds(EVERYWHERE),
            Attacker::Mover => run.try_attacks(&game.lines, &mut self.stack, limit, symmetries)?,
            Attacker::Waiter if limit == 0 || game.lines.waiter.is_empty() => {
                Proof::Holds(EVERYWHERE)
            }
            Attacker::Waiter => {
                run.try_defences(&game.lines, &mut self.stack, limit, symmetries)?
            }
        };
        let wins = matches!(proof, Proof::Wins);
        Ok(Answer { wins, choice: run.choice.filter(|_| wins == (attacker == Attacker::Mover)) })
    }
}

/// One question being answered. `symmetries` are bit sets of those of `game` that still apply.
struct Run<'a, 'clock> {
    table: &'a mut Table<ProofEntry>,
    game: &'a Game,
    budget: &'a mut Budget<'clock>,
    /// The latest move to succeed, which in the end is the first move.
    choice: Option<usize>,
}

impl Run<'_, '_> {
    fn attack(
        &mut self,
        lines: &mut Lines,
        stack: &mut [Lines],
        limit: u8,
        symmetries: u64,
    ) -> Result<Proof, Spent> {
        self.budget
            .spend_slow(1 + (lines.mover.len() + lines.waiter.len()) as u32 / LINES_PER_NODE)?;
        if limit < NO_LIMIT {
            lines.mover.retain(|line| line.needs.count_ones() <= limit.into());
        }
        if finishers(&lines.mover) != 0 {
            return Ok(Proof::Wins);
        }
        if lines.mover.is_empty() {
            return Ok(Proof::Holds(0));
        }
        let must_block = finishers(&lines.waiter);
        if must_block.count_ones() > 1 {
            return Ok(Proof::Holds(with_no_win_in_one(must_block, &lines.mover)));
        }
        if must_block == 0 && forks(&lines.mover).defences.is_some() {
            return Ok(Proof::Wins);
        }
        let key = self.key(lines);
        let mut known = self.table.get(key).unwrap_or_default();
        if (1..=limit).contains(&known.wins_in) {
            return Ok(Proof::Wins);
        }
        if known.holds_for >= limit {
            return Ok(Proof::Holds(known.zone));
        }
        let start = self.budget.nodes();
        let proof = match pairing(&lines.mover) {
            Some(paired) => Proof::Holds(paired),
            None => self.try_attacks(lines, stack, limit, symmetries)?,
        };
        match proof {
            Proof::Wins => known.wins_in = limit,
            Proof::Holds(zone) => (known.holds_for, known.zone) = (limit, zone),
        }
        known.work = (self.budget.nodes() - start + 1).ilog2() as u8;
        self.table.put(key, known, self.budget);
        Ok(proof)
    }

    fn try_attacks(
        &mut self,
        lines: &Lines,
        stack: &mut [Lines],
        limit: u8,
        symmetries: u64,
    ) -> Result<Proof, Spent> {
        let (next, stack) = stack.split_first_mut().expect("the stack is deeper than any game");
        // Zones rest on extra marks helping the attacker only by filling the lines in view.
        let zones_apply = limit == NO_LIMIT && self.game.rule == Rule::Free;
        let mut choices = Choices::new(lines, self.game.rule, true);
        let mut zone = if zones_apply { choices.dominating } else { EVERYWHERE };
        if choices.forced {
            zone |= choices.cells;
        }
        while let Some(cell) = choices.take_best() {
            next.follow(lines, cell);
            let left = if limit == NO_LIMIT { limit } else { limit - 1 };
            let Proof::Holds(needed) =
                self.defend(next, stack, left, self.fixing(symmetries, cell))?
            else {
                self.choice = Some(cell);
                return Ok(Proof::Wins);
            };
            zone |= if symmetries == 0 { needed } else { EVERYWHERE };
            choices.cells &=
                !self.images(symmetries, cell) & if zones_apply { needed } else { EVERYWHERE };
        }
        Ok(Proof::Holds(if choices.forced { with_no_win_in_one(zone, &lines.mover) } else { zone }))
    }

    fn defend(
        &mut self,
        lines: &Lines,
        stack: &mut [Lines],
        limit: u8,
        symmetries: u64,
    ) -> Result<Proof, Spent> {
        if potential(&lines.waiter) < WHOLE {
            return Ok(Proof::Holds(lines.waiter.iter().fold(0, |all, line| all | line.needs)));
        }
        if finishers(&lines.mover) != 0 {
            return Ok(Proof::Holds(EVERYWHERE));
        }
        self.try_defences(lines, stack, limit, symmetries)
    }

    fn try_defences(
        &mut self,
        lines: &Lines,
        stack: &mut [Lines],
        limit: u8,
        symmetries: u64,
    ) -> Result<Proof, Spent> {
        let (next, stack) = stack.split_first_mut().expect("the stack is deeper than any game");
        let mut choices = Choices::new(lines, self.game.rule, false);
        if choices.forced && choices.cells == 0 && limit < 2 {
            self.choice = None;
            return Ok(Proof::Holds(EVERYWHERE));
        }
        while let Some(cell) = choices.take_best() {
            next.follow(lines, cell);
            if let Proof::Holds(zone) =
                self.attack(next, stack, limit, self.fixing(symmetries, cell))?
            {
                self.choice = Some(cell);
                return Ok(Proof::Holds(zone | 1 << cell));
            }
            choices.cells &= !self.images(symmetries, cell);
        }
        Ok(Proof::Wins)
    }

    /// Keeps the symmetries that leave `cell` in place, since only those survive a mark there.
    fn fixing(&self, symmetries: u64, cell: usize) -> u64 {
        bits(symmetries)
            .filter(|&index| usize::from(self.game.symmetries[index][cell]) == cell)
            .fold(0, |all, index| all | 1 << index)
    }

    /// Lists the mirror images of `cell`, which need not be tried after it.
    fn images(&self, symmetries: u64, cell: usize) -> Mask {
        bits(symmetries).fold(0, |all, index| all | 1 << self.game.symmetries[index][cell])
    }

    /// Positions with the same open lines share a key, whatever marks led to them.
    fn key(&self, lines: &Lines) -> u64 {
        let sum = |lines: &[Line]| {
            lines.iter().fold(0u64, |sum, line| {
                sum.wrapping_add(
                    mix(line.needs ^ line.spoilers.wrapping_mul(0x9e37_79b9_7f4a_7c15)),
                )
            })
        };
        let waiting_moves =
            if self.game.rule == Rule::Exact { lines.free.count_ones() + 1 } else { 0 };
        sum(&lines.mover) ^ mix(sum(&lines.waiter) ^ u64::from(waiting_moves))
    }
}

/// Widens a zone until the attacker, given all other cells, could not ignore a threat and win at
/// once.
fn with_no_win_in_one(zone: Mask, lines: &[Line]) -> Mask {
    lines.iter().fold(zone, |zone, line| {
        let missing = 2usize.saturating_sub((line.needs & zone).count_ones() as usize);
        bits(line.needs & !zone).take(missing).fold(zone, |zone, cell| zone | 1 << cell)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lines::LinePosition;
    use noughts_rules::Ruleset;

    /// Minimax cannot reach positions this large, but a limit that no game reaches turns zones off.
    #[test]
    fn zones_never_change_an_answer() {
        let mut rng = fastrand::Rng::with_seed(1);
        let (mut with_zones, mut without) = (Solver::new(1 << 22), Solver::new(1 << 22));
        let mut answers = [0; 2];
        for (width, height, length) in [(5, 5, 4), (6, 5, 4), (7, 4, 4), (7, 6, 5)].repeat(250) {
            let mut played =
                noughts_rules::Game::new(Ruleset::new(width, height, length, Rule::Free).unwrap());
            for _ in rng.usize(18..24)..width * height {
                let point = rng.choice(played.position().legal_moves().collect::<Vec<_>>());
                point.map(|point| played.play(point));
            }
            let Some(game) = Game::new(LinePosition::new(played.position()).unwrap()) else {
                continue;
            };
            for attacker in [Attacker::Mover, Attacker::Waiter] {
                let wins = |solver: &mut Solver, limit| {
                    solver.ask(&game, attacker, limit, &mut Budget::work(u64::MAX)).unwrap().wins
                };
                let expected = wins(&mut without, NO_LIMIT - 1);
                assert_eq!(wins(&mut with_zones, NO_LIMIT), expected, "{played}");
                answers[usize::from(expected)] += 1;
            }
        }
        assert!(answers.iter().all(|&count| count > 100), "{answers:?}");
    }
}
