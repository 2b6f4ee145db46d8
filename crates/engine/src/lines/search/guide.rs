//! Where a search gets its guesses: from the network, or else from the patterns' weights.

use crate::lines::{
    board::Board,
    cells::Cell,
    network::{Network, View},
    ordering,
};
use noughts_rules::ByPlayer;

pub struct Guide<'a>(Option<(&'a Network, ByPlayer<View>)>);

/// In each method, `moves` lead from the board that `new` saw to `board`.
impl<'a> Guide<'a> {
    pub fn new(network: Option<&'a Network>, board: &Board) -> Self {
        let views = |network| ByPlayer::from_fn(|viewer| View::new(network, board, viewer));
        Self(network.map(|network| (network, views(network))))
    }

    /// The static evaluation, for the side to move.
    pub fn estimate(&mut self, board: &mut Board, moves: &[Cell]) -> i32 {
        match self.view(board, moves) {
            Some((network, view)) => network.estimate(view),
            None => board.estimate(),
        }
    }

    /// How much each move promises.
    pub fn promises(&mut self, board: &Board, moves: &[Cell]) -> impl Fn(Cell) -> i32 {
        let ranking = self.view(board, moves).map(|(network, view)| network.ranking(view, moves));
        move |cell| match &ranking {
            Some(ranking) => ranking.promise(cell),
            None => ordering::promise(board, cell),
        }
    }

    fn view(&mut self, board: &Board, moves: &[Cell]) -> Option<(&Network, &View)> {
        let (network, views) = self.0.as_mut()?;
        let view = &mut views[board.to_play()];
        view.follow(network, moves);
        Some((network, view))
    }
}
