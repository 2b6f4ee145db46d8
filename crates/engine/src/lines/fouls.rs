//! Renju's forbidden points, as the search sees them. In other games there are none.
//!
//! An O can forbid a point to X only where X's patterns had left it in doubt: it takes threes and
//! fours away, and never adds one. So a point that its patterns allow stays allowed until X moves.

use super::{
    board::Board,
    cells::{Cell, CellSet, STRIDE, mark_bits},
    patterns::Pattern,
    worth::{Legality, Threat},
};
use noughts_rules::{Content, Foul, Player};

/// The marks that a shortcut looks past before X must still have a move.
const MARKS_AHEAD: usize = 3;
/// One mark changes the patterns of five cells each way along four lines.
const CELLS_IN_REACH: usize = 40;

impl Board {
    /// Whether the side to move may not mark this free cell.
    #[inline]
    pub(super) fn is_forbidden(&self, cell: Cell) -> bool {
        self.mover_can_foul()
            && match self.legality(cell) {
                Legality::Allowed => false,
                Legality::Doubtful => self.is_foul(cell, None),
                Legality::Forbidden => true,
            }
    }

    /// Keeps the free cells that the side to move may mark.
    #[inline]
    pub(super) fn legal(&self, cells: CellSet) -> CellSet {
        if !self.mover_can_foul() {
            return cells;
        }
        cells.iter().filter(|&cell| !self.is_forbidden(cell)).collect()
    }

    #[inline]
    pub(super) fn has_move(&self) -> bool {
        if !self.mover_can_foul() {
            return !self.free().is_empty();
        }
        self.free().iter().any(|cell| !self.is_forbidden(cell))
    }

    /// Whether X is sure of a move after one more X and two more Os. Without one the game is
    /// drawn, however many ways O has to make five.
    #[inline]
    pub(super) fn x_keeps_a_move(&self) -> bool {
        // One X cannot forbid a cell that is far from every mark.
        let far = || (self.free() - self.near()).iter();
        let allowed = || self.free().iter().filter(|&at| self.legality(at) == Legality::Allowed);
        !self.is_renju()
            || far().nth(MARKS_AHEAD).is_some()
            || allowed().nth(MARKS_AHEAD + CELLS_IN_REACH).is_some()
    }

    /// Where O, to move and with no five on the board to make or stop, has a four that X may not
    /// block.
    #[inline]
    pub(super) fn unblockable_four(&self, among: CellSet) -> Option<Cell> {
        let is_urgent = |side| self.has(side, Threat::Five);
        if !self.is_renju() || self.mover_can_foul() || Player::BOTH.into_iter().any(is_urgent) {
            return None;
        }
        let is_unblockable = |&four: &Cell| {
            self.finishers(four, Player::O).any(|block| {
                self.legality(block) != Legality::Allowed && self.is_foul(block, Some(four))
            })
        };
        (self.fours(Player::O) & among)
            .iter()
            .find(is_unblockable)
            .filter(|_| self.x_keeps_a_move())
    }

    /// The fours of the side to move that may win at once although their patterns do not say so:
    /// X's straight fours that may be forbidden, and O's fours that X may be unable to block.
    pub(super) fn fours_in_question(&self) -> CellSet {
        if !self.is_renju() {
            return CellSet::default();
        }
        let may_be_forbidden = |cell: Cell| self.legality(cell) != Legality::Allowed;
        let is_in_question = |&four: &Cell| match self.to_play() {
            Player::X => {
                may_be_forbidden(four) && self.makes_at_least(four, Player::X, Pattern::OpenFour)
            }
            Player::O => {
                self.threat(four, Player::O) == Threat::DoubleFour
                    || self.finishers(four, Player::O).any(may_be_forbidden)
            }
        };
        self.fours(self.to_play()).iter().filter(is_in_question).collect()
    }

    /// Whether a move that adds to no line might still leave the side to move a four that wins,
    /// because that move or the reply changes which points are forbidden.
    pub(super) fn fouls_may_decide(&self) -> bool {
        // An X in such a cell forbids nothing. O can take one of them, so X needs two.
        let is_harmless = |&cell: &Cell| !self.makes_at_least(cell, Player::X, Pattern::OpenTwo);
        let x_can_wait = || (self.free() - self.near()).iter().filter(is_harmless).nth(1).is_some();
        self.is_renju()
            && (!self.fours_in_question().is_empty() || !(self.mover_can_foul() || x_can_wait()))
    }

    /// Only Renju's X can foul.
    #[inline]
    pub(super) fn mover_can_foul(&self) -> bool {
        self.is_renju() && self.to_play() == Player::X
    }

    fn legality(&self, cell: Cell) -> Legality {
        self.worth(cell, Player::X).legality
    }

    /// Asks the rules about an X in `cell`, perhaps after one more O.
    fn is_foul(&self, cell: Cell, extra_o: Option<Cell>) -> bool {
        let place = |cell: Cell| ((cell % STRIDE) as i32, (cell / STRIDE) as i32);
        let content = |at: (i32, i32)| {
            let fits = |index: i32| (0..STRIDE as i32).contains(&index);
            if !fits(at.0) || !fits(at.1) || Some(at) == extra_o.map(place) {
                return Content::Blocked;
            }
            match self.bits_at(at.0 as usize, at.1 as usize) {
                0 => Content::Free,
                bits if bits == mark_bits(Player::X) => Content::Own,
                _ => Content::Blocked,
            }
        };
        Foul::at(place(cell), &content).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lines::cells::cell_of;
    use noughts_rules::Game;

    #[test]
    fn legal_moves_and_fives_match_the_rules() {
        let (mut rng, mut forbidden) = (fastrand::Rng::with_seed(1), 0);
        for sides in ["7x7", "9x6", "15x15", "20x20"].repeat(15) {
            let mut game: Game = format!("rule=renju&board={sides}").parse().unwrap();
            let mut board = Board::of(game.position()).unwrap();
            while game.position().outcome().is_none() {
                let (position, mover) = (game.position(), board.to_play());
                let mut moves: Vec<_> = position.legal_moves().collect();
                let legal = moves.iter().copied().map(cell_of).collect();
                assert_eq!(board.legal(board.free()), legal, "{game}");
                forbidden += position.forbidden().len();
                for &point in &moves {
                    let is_five = board.threat(cell_of(point), mover) == Threat::Five;
                    assert_eq!(is_five, position.would_win(point, mover), "{game} {point}");
                }
                rng.shuffle(&mut moves);
                let quiet = moves.iter().find(|&&point| !position.would_win(point, mover));
                let point = *quiet.unwrap_or(&moves[0]);
                board.play(cell_of(point));
                game.play(point).unwrap();
            }
        }
        assert!(forbidden > 1_000, "{forbidden}");
    }
}
