//! What the threats on a board decide without any search. Everything here is exact.

use super::{
    board::Board,
    cells::{Cell, CellSet},
    patterns::Pattern,
    worth::Threat,
};
use noughts_rules::Player;

impl Board {
    pub fn has(&self, player: Player, threat: Threat) -> bool {
        self.tally(player, threat) > 0
    }

    /// A cell that gives `player` this threat.
    pub(super) fn find(&self, player: Player, threat: Threat) -> Option<Cell> {
        if !self.has(player, threat) {
            return None;
        }
        let among = if threat >= Threat::BareFour { self.fours(player) } else { self.free() };
        among.iter().find(|&cell| self.threat(cell, player) == threat)
    }

    /// Whether a mark of `player`'s in this cell would make this pattern, or a better one.
    #[inline]
    pub(super) fn makes_at_least(&self, cell: Cell, player: Player, least: Pattern) -> bool {
        (0..4).any(|direction| self.shape(cell, player) >> (4 * direction) & 15 >= least as u16)
    }

    /// The moves that block a five, or every legal move if there is none to block or no way to.
    pub(super) fn replies(&self) -> CellSet {
        let opponent = self.to_play().other();
        let is_block = |&cell: &Cell| self.threat(cell, opponent) == Threat::Five;
        let blocks = self.legal(self.fours(opponent).iter().filter(is_block).collect());
        if blocks.is_empty() { self.legal(self.free()) } else { blocks }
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
            return (mover == Player::X || self.x_keeps_a_move())
                .then_some((Threat::DoubleFour, 3));
        }
        // These take two more moves, so a four in reply could turn the tables.
        let slow = [Threat::FourThree, Threat::DoubleThree]
            .into_iter()
            .find(|&threat| self.has(mover, threat))?;
        // In Renju a three of X's may be false, so the search plays it out.
        (self.fours(opponent).is_empty() && !self.mover_can_foul() && self.x_keeps_a_move())
            .then_some((slow, 5))
    }

    /// The plies of a win for the side to move that needs no search.
    #[inline]
    pub(super) fn plain_win(&self) -> Option<u16> {
        if self.is_renju() && self.unblockable_four(self.free()).is_some() {
            return Some(3);
        }
        self.winning_threat().map(|(_, plies)| plies)
    }

    /// The one move that does not lose within four plies, if the side to move has no other.
    pub(super) fn only_move(&self) -> Option<Cell> {
        let mut moves = self.forced_moves()?.iter();
        moves.next().filter(|_| moves.next().is_none() && self.winning_threat().is_none())
    }

    /// When the side to move is threatened: every legal move that does not lose within four plies.
    pub fn forced_moves(&self) -> Option<CellSet> {
        let (mover, opponent) = (self.to_play(), self.to_play().other());
        if let Some(block) = self.find(opponent, Threat::Five) {
            return Some(self.legal([block].into_iter().collect()));
        }
        if !self.has(opponent, Threat::DoubleFour) || (mover == Player::X && !self.x_keeps_a_move())
        {
            return None;
        }
        let forks = self
            .fours(opponent)
            .iter()
            .filter(|&cell| self.threat(cell, opponent) == Threat::DoubleFour);
        // A defence takes each fork's cell, or one of the cells that the fork would threaten.
        // In Renju X's forks are those that no O can forbid, so that holds there too.
        let defences = forks.fold(self.free(), |so_far, fork| {
            so_far & self.finishers(fork, opponent).chain([fork]).collect()
        });
        Some(self.legal(defences | self.fours(mover)))
    }
}
