//! The exact search. It answers only yes or no, so every node has a window of no width.

use super::{
    grid::{Grid, MOST_COLUMNS, each},
    ordering::{Ordering, Queue},
    pairing::holds_below,
    position::{Board, Score},
    table::GravityTable,
};
use crate::{
    bounds::Bounds,
    budget::{Budget, Spent},
};

/// With no more than this many turns left to search, the table costs more time than it saves.
const SHALLOW_TURNS: Score = 3;

/// What the searches of one board and winning length share.
pub struct Search {
    pub grid: Grid,
    pub ordering: Ordering,
    pub table: GravityTable,
}

impl Search {
    pub fn new(grid: Grid, bytes: usize) -> Self {
        Self { grid, ordering: Ordering::new(&grid), table: GravityTable::new(bytes) }
    }

    /// Whether the mover's exact score is at least `target`. The mover must have no win in one.
    pub fn reaches(
        &mut self,
        board: &Board,
        target: Score,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        if let Some(answer) = without_search(board, target) {
            return Ok(answer);
        }
        budget.spend()?;
        let moves = board.safe_moves();
        if moves & (moves - 1) == 0 {
            // A forced move is not worth a place in the table.
            let next = board.after(&self.grid, moves);
            return Ok(holds_below(&self.grid, &next, 1 - target)
                || !self.reaches(&next, 1 - target, budget)?);
        }
        if board.win_in(1) - target.max(1 - target) < SHALLOW_TURNS {
            return self.reaches_without_table(board, target, budget);
        }
        let key = board.key(&self.grid);
        let known = self.table.bounds(key);
        if known.lower >= target || known.upper < target {
            return Ok(known.lower >= target);
        }
        let start = budget.nodes();
        let reached = self.any_move_reaches(board, target, budget)?;
        let bounds = if reached {
            Bounds { lower: target, ..known }
        } else {
            Bounds { upper: target - 1, ..known }
        };
        self.table.put_bounds(key, bounds, budget.nodes() - start, budget);
        Ok(reached)
    }

    /// Before it searches any move, it looks for one that is known to be good enough.
    #[inline]
    fn any_move_reaches(
        &mut self,
        board: &Board,
        target: Score,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let (grid, reply_target) = (&self.grid, 1 - target);
        let mut undecided = [(0, 0, 0); MOST_COLUMNS];
        let mut count = 0;
        for cell in each(board.safe_moves()) {
            let next = board.after(grid, cell);
            match without_search(&next, reply_target) {
                Some(true) => continue,
                Some(false) => return Ok(true),
                None if holds_below(grid, &next, reply_target) => return Ok(true),
                None => {}
            }
            undecided[count] = (cell, next.key(grid), self.ordering.rank(grid, board, cell, &next));
            count += 1;
        }
        // The moves are looked up together, so that their waits for memory overlap.
        let mut queue = Queue::default();
        for &(cell, key, rank) in &undecided[..count] {
            let known = self.table.bounds(key);
            if known.upper < reply_target {
                return Ok(true);
            }
            if known.lower < reply_target {
                queue.push(cell, rank);
            }
        }
        self.try_in_turn(board, queue, target, budget)
    }

    fn reaches_without_table(
        &mut self,
        board: &Board,
        target: Score,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let mut queue = Queue::default();
        for cell in each(board.safe_moves()) {
            let next = board.after(&self.grid, cell);
            match without_search(&next, 1 - target) {
                Some(true) => {}
                Some(false) => return Ok(true),
                None => queue.push(cell, self.ordering.rank(&self.grid, board, cell, &next)),
            }
        }
        self.try_in_turn(board, queue, target, budget)
    }

    #[inline(always)]
    fn try_in_turn(
        &mut self,
        board: &Board,
        moves: Queue,
        target: Score,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        for cell in moves {
            if !self.reaches(&board.after(&self.grid, cell), 1 - target, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Answers where the next two plies or the number of free cells decide it.
#[inline]
fn without_search(board: &Board, target: Score) -> Option<bool> {
    if board.safe_moves() == 0 {
        Some(-board.win_in(2) >= target)
    } else if -board.win_in(4) >= target {
        Some(true)
    } else {
        (board.win_in(3) < target).then_some(false)
    }
}
