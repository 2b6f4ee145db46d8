//! What the threats on a board decide without any search. Everything here is exact.

use super::{
    board::Board,
    cells::{Cell, CellSet},
    worth::Threat,
};
use crate::rules::Player;

impl Board {
    pub fn has(&self, player: Player, threat: Threat) -> bool {
        self.tally(player, threat) > 0
    }

    /// A cell that gives `player` this threat.
    pub fn find(&self, player: Player, threat: Threat) -> Option<Cell> {
        if !self.has(player, threat) {
            return None;
        }
        let among = if threat >= Threat::BareFour { self.fours(player) } else { self.free() };
        among.iter().find(|&cell| self.worth(cell, player).threat == threat)
    }

    /// A threat that wins for the side to move whatever the reply, and the plies that it takes.
    #[inline]
    pub fn winning_threat(&self) -> Option<(Threat, u16)> {
        let (mover, opponent) = (self.to_play(), self.to_play().other());
        if self.has(mover, Threat::Five) {
            return Some((Threat::Five, 1));
        }
        if self.has(opponent, Threat::Five) {
            return None;
        }
        if self.has(mover, Threat::DoubleFour) {
            return Some((Threat::DoubleFour, 3));
        }
        // These take two more moves, so a four in reply could turn the tables.
        let slow = [Threat::FourThree, Threat::DoubleThree]
            .into_iter()
            .find(|&threat| self.has(mover, threat))?;
        self.fours(opponent).is_empty().then_some((slow, 5))
    }

    /// The one move that does not lose within four plies, if the side to move has no other.
    pub fn only_move(&self) -> Option<Cell> {
        let mut moves = self.forced_moves()?.iter();
        moves.next().filter(|_| moves.next().is_none() && self.winning_threat().is_none())
    }

    /// When the side to move is threatened: every move that does not lose within four plies.
    pub fn forced_moves(&self) -> Option<CellSet> {
        let (mover, opponent) = (self.to_play(), self.to_play().other());
        if let Some(block) = self.find(opponent, Threat::Five) {
            return Some([block].into_iter().collect());
        }
        if !self.has(opponent, Threat::DoubleFour) {
            return None;
        }
        let forks = self
            .fours(opponent)
            .iter()
            .filter(|&cell| self.worth(cell, opponent).threat == Threat::DoubleFour);
        // A defence takes each fork's cell, or one of the cells that the fork would threaten.
        let defences = forks.fold(self.free(), |so_far, fork| {
            so_far & self.finishers(fork, opponent).chain([fork]).collect()
        });
        Some(defences | self.fours(mover))
    }
}
