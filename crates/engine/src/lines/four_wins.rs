//! An exact search for the shortest win by fours: every move before the five is a four.
//!
//! The leaves of the main search look for such wins too, but there speed matters more than length,
//! and a few are missed.

use super::{
    board::Board,
    cells::{Cell, point_of},
    ordering::{Queue, policy},
    short_wins::deepen,
    worth::Threat,
};
use crate::{
    budget::{Budget, Spent},
    table::{Entry, Table},
};
use noughts_rules::{Point, Position};

/// The table is its own, so that the work done is always the same.
const TABLE_BYTES: usize = 2 << 20;

/// The attacker has no win by fours within this many moves.
#[derive(Clone, Copy, Default)]
struct NoWinWithin(usize);

impl Entry for NoWinWithin {
    fn outranks(&self, holder: &Self) -> bool {
        self.0 >= holder.0
    }
}

/// Answers questions about one position. Lengths count the attacker's moves, the five included.
pub struct FourWins {
    board: Board,
    /// Fours can often be played in any order, so the same positions come up again and again.
    failures: Table<NoWinWithin>,
}

impl FourWins {
    /// Returns `None` unless this is an unfinished game of five in a row.
    pub fn new(position: &Position) -> Option<Self> {
        let has_fours = position.ruleset().length() == 5 && position.outcome().is_none();
        let board = Board::of(position).filter(|_| has_fours)?;
        Some(Self { board, failures: Table::new(TABLE_BYTES) })
    }

    /// Finds the first move and the length of the quickest win within `limit` moves.
    pub fn quickest(
        &mut self,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Option<(Point, usize)>, Spent> {
        deepen(limit, |moves| self.attack(moves, budget))
    }

    /// Finds the reply to a four, and whether it leaves no win within `limit` more moves. Returns
    /// `None` if the attacker has made no four.
    pub fn reply(
        &mut self,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Option<(Point, bool)>, Spent> {
        let (board, defender) = (&self.board, self.board.to_play());
        if let Some(five) = board.find(defender, Threat::Five) {
            return Ok(Some((point_of(five), true)));
        }
        let reply = Queue::new(board.replies(), |cell| policy(board, cell)).next();
        let Some(reply) = reply.filter(|_| board.has(defender.other(), Threat::Five)) else {
            return Ok(None);
        };
        let win = self.after(reply, |this| this.quickest(limit, budget))?;
        Ok(Some((point_of(reply), win.is_none())))
    }

    fn attack(&mut self, moves: usize, budget: &mut Budget) -> Result<Option<Cell>, Spent> {
        let (board, attacker) = (&self.board, self.board.to_play());
        let five = board.find(attacker, Threat::Five);
        if five.is_some() || moves == 1 {
            return Ok(five);
        }
        let key = board.hash();
        if self.failures.get(key).is_some_and(|known| known.0 >= moves) {
            return Ok(None);
        }
        let mut fours = board.fours(attacker);
        // The defender's last block may have made a four, which the next four must block in turn.
        if let Some(block) = board.find(attacker.other(), Threat::Five) {
            fours = fours & [block].into_iter().collect();
        }
        for four in board.legal(fours).iter() {
            if self.after(four, |this| this.block_fails(moves - 1, budget))? {
                return Ok(Some(four));
            }
        }
        self.failures.put(key, NoWinWithin(moves), budget);
        Ok(None)
    }

    fn block_fails(&mut self, moves: usize, budget: &mut Budget) -> Result<bool, Spent> {
        budget.spend()?;
        let (board, defender) = (&self.board, self.board.to_play());
        let block = board.find(defender.other(), Threat::Five);
        match block.filter(|_| !board.has(defender, Threat::Five)) {
            None => Ok(false),
            // With no legal move at all, the game is drawn.
            Some(block) if board.is_forbidden(block) => Ok(board.has_move()),
            Some(block) => {
                budget.spend()?;
                Ok(self.after(block, |this| this.attack(moves, budget))?.is_some())
            }
        }
    }

    fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.board.play(cell);
        let result = look(self);
        self.board.undo();
        result
    }
}
