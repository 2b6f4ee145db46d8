//! Exact answers. It asks whether one side can force a win within so many plies; two noes are a
//! draw.

use super::{
    board::{Board, Move},
    evaluation::Evaluation,
};
use crate::{
    budget::{Budget, Spent},
    table::{Entry, Table},
};
use noughts_rules::Value;

/// No game has this many plies.
const UNLIMITED: u8 = 100;
/// A node evaluates all its children, so it takes about as long as this many usual ones.
const NODE_WEIGHT: u32 = 2;

/// What is proved about one side's chances in a position.
#[derive(Clone, Copy, Default)]
pub struct ProofEntry {
    wins_within: Option<u8>,
    no_win_within: u8,
    /// The logarithm of the nodes that it took.
    work: u8,
}

impl Entry for ProofEntry {
    fn outranks(&self, holder: &Self) -> bool {
        self.work >= holder.work
    }
}

/// No position given to it may be won already.
pub struct Solver<'a, 'clock> {
    evaluation: &'a Evaluation,
    table: &'a mut Table<ProofEntry>,
    budget: &'a mut Budget<'clock>,
    /// The moves still to try in each position on the current path, the most promising last.
    candidates: Vec<(i32, Move)>,
}

impl<'a, 'clock> Solver<'a, 'clock> {
    pub fn new(
        evaluation: &'a Evaluation,
        table: &'a mut Table<ProofEntry>,
        budget: &'a mut Budget<'clock>,
    ) -> Self {
        Self { evaluation, table, budget, candidates: Vec::new() }
    }

    /// The value for the side to move, and the plies to the end with best play; 0 for a draw.
    pub fn solve(&mut self, board: &Board) -> Result<(Value, u8), Spent> {
        for (value, side) in [(Value::Win, board.side), (Value::Loss, board.side ^ 1)] {
            if let Some(mut plies) = self.win(board, side, UNLIMITED)? {
                while let Some(fewer) = self.win(board, side, plies - 1)? {
                    plies = fewer;
                }
                return Ok((value, plies));
            }
        }
        Ok((Value::Draw, 0))
    }

    /// The value of playing the best of `moves`, none of which may win at once.
    ///
    /// A win or a loss comes with one move, the quickest or the slowest that there was time to
    /// find, and a bound on the plies. A draw comes with every move that there was time to prove.
    pub fn choose(&mut self, board: &Board, moves: &[Move]) -> Result<Choice, Spent> {
        let mut moves = moves.to_vec();
        moves.sort_by_cached_key(|&step| self.evaluation.of(&board.after(step)) as i32);
        let mut quickest: Option<(Move, u8)> = None;
        for &step in &moves {
            loop {
                let limit = quickest.map_or(UNLIMITED, |(_, plies)| plies - 1);
                match self.win(&board.after(step), board.side, limit) {
                    Ok(Some(plies)) => quickest = Some((step, plies)),
                    Err(spent) if quickest.is_none() => return Err(spent),
                    _ => break,
                }
            }
        }
        if let Some((step, plies)) = quickest {
            return Ok(Choice::Win(step, plies + 1));
        }

        let (mut drawing, mut losing) = (Vec::new(), Vec::new());
        for &step in &moves {
            match self.win(&board.after(step), board.side ^ 1, UNLIMITED) {
                Ok(None) => drawing.push(step),
                Ok(Some(plies)) => losing.push((step, plies)),
                Err(spent) if drawing.is_empty() => return Err(spent),
                Err(Spent) => break,
            }
        }
        if !drawing.is_empty() {
            return Ok(Choice::Draw(drawing));
        }
        for (step, plies) in &mut losing {
            let child = board.after(*step);
            while let Ok(Some(fewer)) = self.win(&child, child.side, *plies - 1) {
                *plies = fewer;
            }
        }
        let slowest = losing.into_iter().rev().max_by_key(|&(_, plies)| plies);
        slowest.map(|(step, plies)| Choice::Loss(step, plies + 1)).ok_or(Spent)
    }

    /// If `side` can force a win within `limit` plies, a number of plies that is enough.
    fn win(&mut self, board: &Board, side: usize, limit: u8) -> Result<Option<u8>, Spent> {
        let attacking = board.side == side;
        if board.can_win() {
            return Ok((attacking && limit > 0).then_some(1));
        }
        let free_cells = board.free_cells();
        let limit = limit.min(free_cells);
        let soonest = 2 * u16::from(board.marks_needed(side)) - u16::from(attacking);
        // A win on this very ply was ruled out above.
        if soonest.max(2) > limit.into() {
            return Ok(None);
        }
        let key = board.key() ^ side as u64;
        let mut proved = self.table.get(key).unwrap_or_default();
        if proved.wins_within.is_some_and(|plies| plies <= limit) {
            return Ok(proved.wins_within);
        }
        if proved.no_win_within >= limit {
            return Ok(None);
        }
        let nodes_before = self.budget.nodes();
        self.budget.spend_slow(NODE_WEIGHT)?;

        let start = self.candidates.len();
        board.moves().for_each(|step| {
            let child = board.after(step);
            if !child.can_win() {
                self.candidates.push((-self.evaluation.of(&child) as i32, step));
            }
        });
        self.candidates[start..].sort_by_key(|&(guess, _)| guess);
        // The moves left out above lose on the next ply.
        let mut result = (!attacking).then_some(2);
        for index in (start..self.candidates.len()).rev() {
            let reply = self.win(&board.after(self.candidates[index].1), side, limit - 1)?;
            if reply.is_some() == attacking {
                result = reply.map(|plies| plies + 1);
                break;
            }
            result = result.max(reply.map(|plies| plies + 1));
        }
        self.candidates.truncate(start);

        match result {
            Some(_) => proved.wins_within = result,
            None => proved.no_win_within = limit,
        }
        let work = (self.budget.nodes() - nodes_before).ilog2() as u8;
        self.table.put(key, ProofEntry { work: work.max(proved.work), ..proved }, self.budget);
        Ok(result)
    }
}

/// What [`Solver::choose`] has proved. A win or a loss ends within the plies given.
pub enum Choice {
    Win(Move, u8),
    Draw(Vec<Move>),
    Loss(Move, u8),
}
