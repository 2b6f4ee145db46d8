//! Where a search gets its guesses: from the network, or else from the patterns' weights.

use crate::lines::{
    board::Board,
    cells::Cell,
    network::{Accumulator, Network},
    ordering,
};
use noughts_rules::ByPlayer;

pub struct Evaluator<'a>(Option<(&'a Network, ByPlayer<Accumulator>)>);

/// In each method, `moves` lead from the board that `new` saw to `board`.
impl<'a> Evaluator<'a> {
    pub fn new(network: Option<&'a Network>, board: &Board) -> Self {
        let accumulators =
            |network| ByPlayer::from_fn(|viewer| Accumulator::new(network, board, viewer));
        Self(network.map(|network| (network, accumulators(network))))
    }

    /// Returns the static evaluation for the side to move.
    pub fn estimate(&mut self, board: &mut Board, moves: &[Cell]) -> i32 {
        match self.accumulator(board, moves) {
            Some((network, accumulator)) => network.estimate(accumulator),
            None => board.estimate(),
        }
    }

    /// Returns the policy: how likely each move is to be the best, in log-odds.
    pub fn policy(&mut self, board: &Board, moves: &[Cell]) -> impl Fn(Cell) -> i32 {
        let learned = self
            .accumulator(board, moves)
            .map(|(network, accumulator)| network.policy(accumulator, moves));
        move |cell| match &learned {
            Some(learned) => learned.of(cell),
            None => ordering::policy(board, cell),
        }
    }

    fn accumulator(&mut self, board: &Board, moves: &[Cell]) -> Option<(&Network, &Accumulator)> {
        let (network, accumulators) = self.0.as_mut()?;
        let accumulator = &mut accumulators[board.to_play()];
        accumulator.follow(network, moves);
        Some((network, accumulator))
    }
}
