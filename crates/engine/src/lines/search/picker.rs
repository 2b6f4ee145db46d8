//! Picking a node's next move. Most nodes stop early, so moves are ranked only as they are needed.

use super::{Search, history::MAX_HISTORY, node::Node};
use crate::{
    bits::mix,
    lines::cells::{Cell, CellSet},
    score::INFINITE,
};

/// The moves of a node that are neither tried nor queued.
pub struct Unranked {
    pub cells: CellSet,
    /// This is true once the likely moves have been queued.
    pub are_unlikely: bool,
}

impl Search<'_, '_> {
    /// Returns a move and its policy. The likely moves near the marks come first. The rest are
    /// tried only to complete the proof of a loss, while `all_lose`.
    pub(super) fn next_move(
        &mut self,
        unranked: &mut Unranked,
        node: Node,
        all_lose: bool,
    ) -> Option<(Cell, i32)> {
        self.queues[node.ply].pop().or_else(|| {
            if unranked.are_unlikely && !all_lose {
                return None;
            }
            let near =
                if node.threatened { unranked.cells } else { unranked.cells & self.board.near() };
            let batch = if near.is_empty() && all_lose { unranked.cells } else { near };
            if batch.is_empty() {
                return None;
            }
            let takes_all = unranked.are_unlikely || node.threatened || node.ply == 0;
            let shortlist = self.margins.shortlist + node.depth * self.margins.shortlist_growth;
            let queued = self.rank(batch, if takes_all { INFINITE } else { shortlist }, node.ply);
            *unranked = Unranked { cells: unranked.cells - queued, are_unlikely: true };
            self.queues[node.ply].pop()
        })
    }

    /// Queues moves by their policy and by what the search has learned, and returns them.
    fn rank(&mut self, cells: CellSet, margin: i32, ply: usize) -> CellSet {
        let Self { board, evaluator, queues, margins, history, path, seed, .. } = self;
        let (mover, earlier) = (board.to_play(), |age| ply.checked_sub(age).map(|ply| path[ply]));
        let counter_move = earlier(1).and_then(|last| history.counter_moves[mover][last]);
        let in_line = earlier(2).map(|own_last| board.neighbours(own_last)).unwrap_or_default();
        let bonus = |cell: Cell| match ply {
            0 => (mix(*seed ^ cell as u64) & 7) as i32,
            _ => {
                history.score(mover, cell) * margins.history / MAX_HISTORY
                    + i32::from(history.killers[ply] == Some(cell)) * margins.killer
                    + i32::from(counter_move == Some(cell as u16)) * margins.counter_move
                    + i32::from(in_line.contains(cell)) * margins.follow_up
            }
        };
        evaluator.rank(board, &path[..ply], cells, margin, bonus, &mut queues[ply])
    }
}
