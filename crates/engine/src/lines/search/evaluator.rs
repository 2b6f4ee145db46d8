//! Where a search gets its guesses: from the network, or else from the patterns' weights.

use crate::lines::{
    board::Board,
    cells::{Cell, CellSet},
    network::{Accumulator, Guess, Policy},
    ordering::{self, Queue},
};
use noughts_rules::ByPlayer;

pub struct Evaluator(Option<ByPlayer<Accumulator>>);

/// In each method, `moves` lead from the board that `new` saw to `board`.
impl Evaluator {
    pub fn new(board: &Board, uses_network: bool) -> Self {
        Self(uses_network.then(|| ByPlayer::from_fn(|viewer| Accumulator::new(board, viewer))))
    }

    /// Returns the static evaluation for the side to move. The patterns know no doubt.
    pub fn guess(&mut self, board: &mut Board, moves: &[Cell]) -> Guess {
        match self.accumulator(board, moves) {
            Some(accumulator) => accumulator.guess(),
            None => Guess { estimate: board.estimate(), doubt: 0 },
        }
    }

    /// Fills `queue` from `cells`, by policy plus `bonus`, and returns the cells that it took.
    /// The network takes only those whose rough policy is within `margin` of the best.
    pub fn rank(
        &mut self,
        board: &Board,
        moves: &[Cell],
        cells: CellSet,
        margin: i32,
        bonus: impl Fn(Cell) -> i32,
        queue: &mut Queue,
    ) -> CellSet {
        let Some(accumulator) = self.accumulator(board, moves) else {
            queue.fill(cells, |cell| ordering::policy(board, cell) + bonus(cell));
            return cells;
        };
        let policy = Policy::new(accumulator, moves);
        queue.fill(cells, |cell| policy.rough(cell));
        queue.shortlist(margin, |cell| policy.fine(cell) + bonus(cell))
    }

    fn accumulator(&mut self, board: &Board, moves: &[Cell]) -> Option<&Accumulator> {
        let accumulator = &mut self.0.as_mut()?[board.to_play()];
        accumulator.follow(moves);
        Some(accumulator)
    }
}
