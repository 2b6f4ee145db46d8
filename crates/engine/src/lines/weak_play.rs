//! The levels below Best. Each is a mix of instinct, which overlooks things as people do, and a
//! search of fixed size.

use super::{
    Analysis,
    board::Board,
    budget::Budget,
    cells::{Cell, point_of},
    ordering::{Queue, policy},
    search::{Plan, SearchTable, search},
    worth::Threat,
};
use crate::{levels::LineSkill, random::chance};
use fastrand::Rng;
use noughts_rules::{Point, Position, Ruleset, Value};

/// The table is fresh for each move, or earlier games would change the move.
const TABLE_BYTES: usize = 1 << 19;

/// Returns the move that `skill` plays, or `None` if the line board does not know this game.
pub fn choose(
    position: &Position,
    skill: &LineSkill,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Option<Analysis> {
    let mut board = Board::of(position)?;
    if let Some(win) = board.find(board.to_play(), Threat::Five) {
        return Some(Analysis::proved(point_of(win), Value::Win, Some(1)));
    }
    if board.near().is_empty() {
        return Some(Analysis::unproved(opening(position.ruleset(), rng)));
    }
    if chance(rng, skill.searches) {
        let mut work = Budget::work(skill.nodes);
        let plan = Plan::plain(skill.depth, rng.u64(..));
        let found = search(&mut board, &mut SearchTable::new(TABLE_BYTES), plan, &mut work);
        budget.add(work.nodes());
        if found.is_some() {
            return found;
        }
    }
    Some(Analysis::unproved(point_of(instinct(&board, skill, rng))))
}

fn instinct(board: &Board, skill: &LineSkill, rng: &mut Rng) -> Cell {
    let block = board.find(board.to_play().other(), Threat::Five);
    if let Some(block) =
        block.filter(|&block| !board.is_forbidden(block) && chance(rng, skill.blocks))
    {
        return block;
    }
    let is_defending = block.is_none() && chance(rng, skill.defends);
    let appeal = |cell| {
        if is_defending {
            policy(board, cell)
        } else {
            board.worth(cell, board.to_play()).attack.into()
        }
    };
    let near = board.legal(board.near());
    let cells = if near.is_empty() { board.legal(board.free()) } else { near };
    // The random part only breaks ties.
    let moves: Vec<Cell> = Queue::new(cells, |cell| appeal(cell) * 64 + rng.i32(0..64)).collect();
    let passed_over = (0..).take_while(|_| !chance(rng, skill.settles)).count();
    moves[passed_over % moves.len()]
}

/// Draws a first move from the middle cells, which on 3×3 is any.
pub fn opening(ruleset: Ruleset, rng: &mut Rng) -> Point {
    let mut middle = |side: usize| rng.u32((side as u32 - 2) / 2..=(side as u32).div_ceil(2)) as u8;
    Point::new(middle(ruleset.width()), middle(ruleset.height()))
}
