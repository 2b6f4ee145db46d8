//! The levels below Best. Each is a mix of instinct, which overlooks things as people do, and a
//! search of fixed size.

use super::{
    Analysis,
    board::Board,
    budget::Budget,
    cells::{Cell, point_of},
    ordering::{Queue, promise},
    search::{Memory, Plan, search},
    worth::Threat,
};
use fastrand::Rng;
use noughts_rules::{Level, Point, Ruleset, Value};

/// Chances are in percent.
pub struct Temperament {
    /// Of searching, instead of playing by instinct.
    thinks: u32,
    depth: i32,
    nodes: u64,
    /// Of noticing that the opponent is one mark from winning.
    blocks: u32,
    /// Of looking at the opponent's other plans at all.
    watches: u32,
    /// Of settling for each move in turn, from the most tempting down.
    focus: u32,
}

impl Temperament {
    pub fn of(level: Level) -> Option<Self> {
        let (thinks, depth, nodes, blocks, watches, focus) = match level {
            Level::Beginner => (0, 0, 0, 40, 0, 20),
            Level::Easy => (0, 0, 0, 92, 88, 60),
            Level::Medium => (60, 2, 1_000, 100, 90, 65),
            Level::Hard => (92, 8, 10_000, 100, 100, 70),
            Level::Best => return None,
        };
        Some(Self { thinks, depth, nodes, blocks, watches, focus })
    }

    pub fn choose(
        &self,
        mut board: Board,
        ruleset: Ruleset,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Analysis {
        if let Some(win) = board.find(board.to_play(), Threat::Five) {
            return Analysis::proved(point_of(win), Value::Win, Some(1));
        }
        if board.near().is_empty() {
            return Analysis::unproved(opening(ruleset, rng));
        }
        if chance(rng, self.thinks) {
            let mut work = Budget::work(self.nodes);
            let plan = Plan::plain(self.depth, rng.u64(..));
            // A fresh memory, or earlier games would change this move.
            let found = search(&mut board, &mut Memory::new(1 << 19), plan, &mut work);
            budget.add(work.nodes());
            if let Some(found) = found {
                return found;
            }
        }
        Analysis::unproved(point_of(self.instinct(&board, rng)))
    }

    fn instinct(&self, board: &Board, rng: &mut Rng) -> Cell {
        let block = board.find(board.to_play().other(), Threat::Five);
        if let Some(block) =
            block.filter(|&block| !board.is_forbidden(block) && chance(rng, self.blocks))
        {
            return block;
        }
        let watching = block.is_none() && chance(rng, self.watches);
        let appeal = |cell| {
            if watching {
                promise(board, cell)
            } else {
                board.worth(cell, board.to_play()).attack.into()
            }
        };
        let near = board.legal(board.near());
        let cells = if near.is_empty() { board.legal(board.free()) } else { near };
        // The random part only breaks ties.
        let moves: Vec<Cell> =
            Queue::new(cells, |cell| appeal(cell) * 64 + rng.i32(0..64)).collect();
        let passed_over = (0..).take_while(|_| !chance(rng, self.focus)).count();
        moves[passed_over % moves.len()]
    }
}

/// A first move: one of the middle cells, which on 3×3 is any.
pub fn opening(ruleset: Ruleset, rng: &mut Rng) -> Point {
    let mut middle = |side: usize| rng.u32((side as u32 - 2) / 2..=(side as u32).div_ceil(2)) as u8;
    Point::new(middle(ruleset.width()), middle(ruleset.height()))
}

fn chance(rng: &mut Rng, percent: u32) -> bool {
    rng.u32(..100) < percent
}
