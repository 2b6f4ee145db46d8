//! The search at the leaves: can the side to move win by fours alone, each reply forced? Gomoku
//! players call that a victory by continuous fours, or VCF.

use super::{MAX_PLY, Search};
use crate::{
    budget::Spent,
    lines::{cells::CellSet, worth::Threat},
};

/// Longer chains are left to the main search.
const MOST_FOURS: u32 = 12;

impl Search<'_, '_> {
    /// The ply at which such a win ends, if one is found. The opponent must have no five to make.
    pub(super) fn win_by_fours(&mut self, ply: usize) -> Result<Option<usize>, Spent> {
        self.chain(self.board.fours(self.board.to_play()), ply, MOST_FOURS)
    }

    fn chain(
        &mut self,
        starts: CellSet,
        ply: usize,
        fours_left: u32,
    ) -> Result<Option<usize>, Spent> {
        let attacker = self.board.to_play();
        if fours_left == 0 || ply >= MAX_PLY {
            return Ok(None);
        }
        let known = self.board.fours(attacker);
        for four in starts.iter() {
            if self.board.threat(four, attacker) < Threat::Four || self.board.is_forbidden(four) {
                continue;
            }
            let Some(block) = self.board.finishers(four, attacker).next() else { continue };
            self.budget.spend()?;
            self.board.play(four);
            let found = if self.board.is_forbidden(block) {
                Ok(self.board.has_move().then_some(ply + 3))
            } else {
                self.board.play(block);
                let found = self.follow_up(known, ply + 2, fours_left - 1);
                self.board.undo();
                found
            };
            self.board.undo();
            if found != Ok(None) {
                return found;
            }
        }
        Ok(None)
    }

    fn follow_up(
        &mut self,
        known: CellSet,
        ply: usize,
        fours_left: u32,
    ) -> Result<Option<usize>, Spent> {
        if let Some(plies) = self.board.plain_win() {
            return Ok(Some(ply + usize::from(plies)));
        }
        let (fours, defender) =
            (self.board.fours(self.board.to_play()), self.board.to_play().other());
        let next = match self.board.find(defender, Threat::Five) {
            // Only fours that the last one opened up: the others were tried in another order.
            None => fours - known,
            Some(_) if self.board.tally(defender, Threat::Five) > 1 => return Ok(None),
            Some(block) => fours & [block].into_iter().collect(),
        };
        self.chain(next, ply, fours_left)
    }
}
