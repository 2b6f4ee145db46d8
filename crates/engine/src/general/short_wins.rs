//! Wins of a few moves, in any game. [`ShortWins`] says what each answer means.

use super::{
    prover::Prover,
    score::{outlasting, win_in},
};
use crate::{
    budget::{Budget, Spent},
    short_wins::ShortWins,
};
use noughts_rules::{Point, Position};

/// The table is its own, so that the work done, and so a seed's puzzle, is always the same.
const TABLE_BYTES: usize = 2 << 20;

pub struct GeneralWins {
    position: Position,
    moves: Vec<Point>,
    prover: Prover,
}

impl GeneralWins {
    pub fn new(position: &Position) -> Self {
        let prover = Prover::new(position.ruleset(), TABLE_BYTES);
        Self { position: position.clone(), moves: position.legal_moves().collect(), prover }
    }
}

impl ShortWins for GeneralWins {
    fn quickest(
        &mut self,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Option<(Point, usize)>, Spent> {
        for plies in 1..=2 * limit {
            let target = win_in(&self.position, plies as u16);
            if let Some((point, _)) =
                self.prover.first_reaching(&self.position, &self.moves, target, budget)?
            {
                return Ok(Some((point, plies.div_ceil(2))));
            }
        }
        Ok(None)
    }

    fn wins_with(
        &mut self,
        point: Point,
        moves: usize,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let target = win_in(&self.position, 2 * moves as u16);
        Ok(self.prover.bound_of_move(&self.position, point, target, budget)? >= target)
    }

    fn loses_with(
        &mut self,
        point: Point,
        moves: usize,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let target = outlasting(&self.position, 1 + 2 * moves as u16);
        Ok(self.prover.bound_of_move(&self.position, point, target, budget)? < target)
    }

    fn toughest(
        &mut self,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Option<(Point, bool)>, Spent> {
        if let Some(win) = self.position.winning_moves().next() {
            return Ok(Some((win, true)));
        }
        // This reply, then each of the attacker's moves and the reply to it.
        let horizon = 1 + 2 * limit as u16;
        let mut longest = self.moves.first().map(|&point| (point, false));
        // Even when the attacker has no moves left, it blocks if it can.
        for plies in 1..=horizon.max(2) {
            let target = outlasting(&self.position, plies);
            match self.prover.first_reaching(&self.position, &self.moves, target, budget)? {
                Some((point, _)) => longest = Some((point, plies >= horizon)),
                None => break,
            }
        }
        Ok(longest)
    }
}
