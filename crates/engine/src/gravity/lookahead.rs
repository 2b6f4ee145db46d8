//! Alpha-beta to a limited depth, for positions too early to solve. It only ever guesses.

use super::{
    evaluation::evaluate,
    grid::{Cells, each},
    ordering::Queue,
    pairing::holds_below,
    position::{Board, Score},
    search::Search,
    table::Guess,
};
use crate::{
    bounds::Bounds,
    budget::{Budget, Spent},
};
use fastrand::Rng;

const INFINITE: i16 = 30_000;
/// This is the score of a win at the very end of the game. The evaluation stays below it.
const WON: i16 = 2_000;
/// Each move at the root gets a random bonus below this, so that games differ.
const NOISE: i16 = 4;
/// Moves after this many are first searched less deeply, where this much depth is left.
const UNREDUCED_MOVES: usize = 3;
const REDUCED_FROM_DEPTH: u8 = 4;

impl Search {
    /// Puts the most promising of these safe moves first, and returns a guess at its worth.
    pub fn look_ahead(
        &mut self,
        board: &Board,
        moves: &mut [Cells],
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> i16 {
        let mut tried: Vec<_> = moves.iter().map(|&cell| (cell, rng.i16(0..NOISE))).collect();
        let mut estimate = evaluate(&self.grid, board);
        for depth in 0..board.free_count {
            let finished = self.try_moves(board, &mut tried, depth, &mut estimate, budget);
            if finished.is_err() || estimate.abs() >= WON {
                break;
            }
        }
        for (place, (cell, _)) in moves.iter_mut().zip(tried) {
            *place = cell;
        }
        estimate
    }

    /// Keeps the best move first and `estimate` up to date, so that unfinished work still counts.
    fn try_moves(
        &mut self,
        board: &Board,
        moves: &mut [(Cells, i16)],
        depth: u8,
        estimate: &mut i16,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        let mut best = -INFINITE;
        for place in 0..moves.len() {
            let (cell, bonus) = moves[place];
            let next = board.after(&self.grid, cell);
            let worth = -self.guess(&next, depth, -INFINITE, bonus - best, budget)?;
            if worth + bonus > best {
                (best, *estimate) = (worth + bonus, worth);
                moves[..=place].rotate_right(1);
            }
        }
        Ok(())
    }

    /// The mover's worth if it is between `alpha` and `beta`, and otherwise a bound beyond them.
    /// The mover must have no win in one.
    fn guess(
        &mut self,
        board: &Board,
        depth: u8,
        alpha: i16,
        beta: i16,
        budget: &mut Budget,
    ) -> Result<i16, Spent> {
        budget.spend()?;
        let moves = board.safe_moves();
        if moves == 0 {
            return Ok(-worth_of_win(board.win_in(2)));
        }
        if moves & (moves - 1) == 0 {
            // A forced move costs no depth.
            return Ok(-self.guess(
                &board.after(&self.grid, moves),
                depth,
                -beta,
                -alpha,
                budget,
            )?);
        }
        let cannot_win = holds_below(&self.grid, board, 1);
        if cannot_win && holds_below(&self.grid, board, 0) {
            return Ok(-WON);
        }
        let most = if cannot_win { 0 } else { INFINITE };
        if most <= alpha {
            return Ok(most);
        }
        let worth = match depth {
            0 => evaluate(&self.grid, board).clamp(1 - WON, WON - 1),
            _ => self.guess_by_moves(board, depth, alpha, beta.min(most), budget)?,
        };
        Ok(worth.min(most))
    }

    fn guess_by_moves(
        &mut self,
        board: &Board,
        depth: u8,
        alpha: i16,
        beta: i16,
        budget: &mut Budget,
    ) -> Result<i16, Spent> {
        let key = board.key(&self.grid);
        let known = self.table.guess(key);
        match known.filter(|known| known.depth >= depth).map(|known| known.bounds) {
            Some(Bounds { lower, upper }) if lower >= beta || lower == upper => return Ok(lower),
            Some(Bounds { upper, .. }) if upper <= alpha => return Ok(upper),
            _ => {}
        }
        let mut queue = Queue::default();
        for cell in each(board.safe_moves()) {
            let was_best = known.is_some_and(|known| 1 << known.index == cell);
            let rank = self.ordering.rank(&self.grid, board, cell, &board.after(&self.grid, cell));
            queue.push(cell, if was_best { i32::MAX } else { rank });
        }
        let (mut best, mut index) = (-INFINITE, 0);
        for (place, cell) in queue.enumerate() {
            let (next, floor) = (board.after(&self.grid, cell), alpha.max(best));
            let is_late = place >= UNREDUCED_MOVES && depth >= REDUCED_FROM_DEPTH;
            let mut worth = INFINITE;
            if place > 0 {
                // A narrow search shows more cheaply that a move is no better.
                let depth = depth - if is_late { 3 } else { 1 };
                worth = -self.guess(&next, depth, -floor - 1, -floor, budget)?;
            }
            if worth > floor && (place == 0 || is_late || worth < beta) {
                worth = -self.guess(&next, depth - 1, -beta, -floor, budget)?;
            }
            if worth > best {
                (best, index) = (worth, cell.trailing_zeros() as u8);
            }
            if best >= beta {
                break;
            }
        }
        let bounds = Bounds::of_search(best, alpha, beta, INFINITE);
        self.table.put_guess(key, Guess { bounds, depth, index }, budget);
        Ok(best)
    }
}

/// Wins are spaced so that noise never puts a later win before a sooner one.
fn worth_of_win(score: Score) -> i16 {
    if score == 0 { 0 } else { WON + NOISE * i16::from(score) }
}
