//! Play below Best, in the line games and Renju: a mix of instinct, which overlooks things as people
//! do, and searches of fixed size.

use super::{
    board::Board,
    cells::{Cell, point_of},
    ordering::{Queue, policy},
    search::{Plan, SearchTable, search},
    worth::Threat,
};
use crate::{
    Analysis, Budget,
    oversights::beside_a_mark,
    random::{chance, happens},
    skill::{LineInstinct, Skill},
};
use fastrand::Rng;
use noughts_rules::{Point, Position, Ruleset, Value};

/// The table is fresh for each move, or earlier games would change the move.
const TABLE_BYTES: usize = 1 << 19;

/// Returns the move that `skill` plays, or `None` if the line board does not know this game.
pub fn choose(
    position: &Position,
    skill: &Skill,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Option<Analysis> {
    let mut board = Board::of(position)?;
    let (mover, opponent) = (board.to_play(), board.to_play().other());
    let win = board.find(mover, Threat::Five).map(point_of);
    if let Some(win) = win.filter(|&win| skill.wins.notices(position, win, mover, rng)) {
        return Some(Analysis::proved(win, Value::Win, Some(1)));
    }
    if position.is_empty() {
        return Some(Analysis::unproved(opening(position.ruleset(), rng)));
    }
    let threat = board.find(opponent, Threat::Five);
    // A player who has missed its own win is not looking ahead, and a block needs no thought.
    if win.is_none() && threat.is_none() && happens(rng, skill.thinks) {
        return skill.think(position, &[], rng, budget);
    }
    if win.is_none() && chance(rng, skill.looks) {
        let plan = Plan::plain(skill.depth.into(), rng.u64(..));
        let table = &mut SearchTable::new(TABLE_BYTES);
        let found =
            budget.with_own_limit(skill.nodes, |work| search(&mut board, table, plan, work));
        if found.is_some() {
            return found;
        }
    }
    let block = threat.filter(|&cell| !board.is_forbidden(cell)).map(point_of);
    let choice = match block.filter(|&at| skill.dangers.notices(position, at, opponent, rng)) {
        Some(block) => block,
        None if win.is_some() || happens(rng, skill.drifts) => {
            beside_a_mark(position, &position.legal_moves().collect::<Vec<_>>(), rng)?
        }
        None => point_of(tempting_move(&board, &skill.lines, threat.is_some(), rng)),
    };
    Some(Analysis::unproved(choice))
}

/// A player who has missed a threat has eyes only for its own lines.
fn tempting_move(
    board: &Board,
    instinct: &LineInstinct,
    missed_threat: bool,
    rng: &mut Rng,
) -> Cell {
    let is_defending = !missed_threat && chance(rng, instinct.defends);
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
    let passed_over = (0..).take_while(|_| !chance(rng, instinct.settles)).count();
    moves[passed_over % moves.len()]
}

/// Draws a first move from the middle cells, which on 3×3 is any.
pub fn opening(ruleset: Ruleset, rng: &mut Rng) -> Point {
    let mut middle = |side: usize| rng.u32((side as u32 - 2) / 2..=(side as u32).div_ceil(2)) as u8;
    Point::new(middle(ruleset.width()), middle(ruleset.height()))
}
