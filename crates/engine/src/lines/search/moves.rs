//! Trying a node's moves: in which order, how deep, and which not at all.

use super::{
    PLY, Search,
    history::FULL_RECORD,
    memory::{Bound, Finding},
    node::Node,
};
use crate::lines::{
    budget::Spent,
    cells::{Cell, CellSet, mix},
    worth::Threat,
};
use crate::score::{self, INFINITE, Score, win_at};

/// A move about to be tried.
#[derive(Clone, Copy)]
struct Candidate {
    cell: Cell,
    threat: Threat,
    /// Its place among the node's moves, from 1.
    rank: i32,
    /// How much less it promises than the most promising so far.
    shortfall: i32,
}

impl Search<'_, '_> {
    pub(super) fn try_moves(
        &mut self,
        mut alpha: Score,
        node: Node,
        first: Option<Cell>,
    ) -> Result<Finding, Spent> {
        let Node { beta, depth, ply, .. } = node;
        let mut untried = if ply == 0 {
            self.root_moves
        } else {
            self.board.forced_moves().unwrap_or(self.board.free())
        };
        let mut finding = Finding { score: -INFINITE, bound: Bound::AtMost, depth, best: None };
        if untried.is_empty() {
            finding.score = -win_at(ply + 4);
        }
        // It comes before any move is ranked, so it sets no standard for the others.
        let mut first = first.filter(|&cell| untried.contains(cell)).map(|cell| (cell, i32::MIN));
        self.queues[ply].fill(CellSet::default(), |_| 0);
        let (mut rank, mut failed, mut most_promise) = (0, CellSet::default(), i32::MIN);
        let limit = self.move_limit(node);
        let unlikely = self.margins.unlikely + depth * self.margins.unlikely_growth;
        while let Some((cell, promise)) = first
            .take()
            .or_else(|| self.next_move(&mut untried, node, score::is_loss(finding.score)))
        {
            untried.set(cell, false);
            if self.board.is_forbidden(cell) {
                continue;
            }
            (rank, most_promise) = (rank + 1, most_promise.max(promise));
            let (threat, shortfall) =
                (self.board.threat(cell, self.board.to_play()), most_promise - promise);
            if ply > 0 && !score::is_loss(finding.score) {
                let is_quiet = threat == Threat::None && !node.threatened;
                if shortfall > unlikely || (is_quiet && rank > limit) {
                    break;
                }
                if rank > 2 * limit {
                    continue;
                }
            }
            let score = self.try_move(Candidate { cell, threat, rank, shortfall }, alpha, node)?;
            finding.score = finding.score.max(score);
            if score > alpha {
                (alpha, finding.best, finding.bound) = (score, Some(cell), Bound::Exact);
                if ply == 0 {
                    self.note_best(cell, score);
                }
            }
            if score >= beta {
                finding.bound = Bound::AtLeast;
                self.history.killers[ply] = Some(cell);
                self.history.reward(self.board.to_play(), cell, failed.iter(), depth);
                break;
            }
            failed.set(cell, true);
        }
        Ok(finding)
    }

    /// Moves near the marks come first. The rest are tried only to complete the proof of a loss.
    fn next_move(
        &mut self,
        untried: &mut CellSet,
        node: Node,
        all_lose: bool,
    ) -> Option<(Cell, i32)> {
        let Self { board, guide, queues, margins, history, path, .. } = self;
        let (board, queue) = (&**board, &mut queues[node.ply]);
        queue.pop().or_else(|| {
            let likely = if node.threatened { *untried } else { *untried & board.near() };
            let batch = if likely.is_empty() && all_lose { *untried } else { likely };
            if batch.is_empty() {
                return None;
            }
            *untried = *untried - batch;
            let promise = guide.promises(board, &path[..node.ply]);
            let own_last = node.ply.checked_sub(2).map(|ply| path[ply]);
            let in_line = own_last.map(|cell| board.neighbours(cell)).unwrap_or_default();
            let bonus = |cell: Cell| match node.ply {
                0 => (mix(self.seed ^ cell as u64) & 7) as i32,
                ply => {
                    history.record(board.to_play(), cell) * margins.history / FULL_RECORD
                        + i32::from(history.killers[ply] == Some(cell)) * margins.killer
                        + i32::from(in_line.contains(cell)) * margins.follow_up
                }
            };
            queue.fill(batch, |cell| promise(cell) + bonus(cell));
            queue.pop()
        })
    }

    /// Later moves get a shallower look with a null window, and a full one only if they surprise.
    fn try_move(&mut self, candidate: Candidate, alpha: Score, node: Node) -> Result<Score, Spent> {
        let (Candidate { cell, threat, rank, .. }, Node { beta, ply, .. }) = (candidate, node);
        let cost = match threat {
            _ if threat >= Threat::BareFour => PLY,
            _ if node.threatened => self.margins.defence_cost,
            Threat::None => PLY,
            _ => self.margins.three_cost,
        };
        let depth = node.depth - cost;
        if rank > 1 {
            let reduction = self.reduction(candidate, node);
            let mut score = self.after(cell, alpha, alpha + 1, depth - reduction, ply)?;
            if score > alpha && reduction > 0 {
                score = self.after(cell, alpha, alpha + 1, depth, ply)?;
            }
            if score <= alpha || !node.principal {
                return Ok(score);
            }
        }
        self.after(cell, alpha, beta, depth, ply)
    }

    #[inline]
    pub(super) fn after(
        &mut self,
        cell: Cell,
        alpha: Score,
        beta: Score,
        depth: i32,
        ply: usize,
    ) -> Result<Score, Spent> {
        self.path[ply] = cell;
        self.board.play(cell);
        let score = self.node(-beta, -alpha, depth, ply + 1);
        self.board.undo();
        score.map(|score| -score)
    }

    /// How many quiet moves are worth trying.
    fn move_limit(&self, node: Node) -> i32 {
        self.margins.quiet_moves
            + node.depth * self.margins.quiet_growth / 16
            + 3 * i32::from(node.principal)
    }

    fn reduction(&self, candidate: Candidate, node: Node) -> i32 {
        if node.depth < 2 * PLY {
            return 0;
        }
        let log = |n: i32| (n * n).ilog2() as i32;
        let late = log(node.depth / PLY) * log(candidate.rank) * self.margins.lateness / 64;
        let unpromising = (candidate.shortfall * self.margins.shortfall / 1024).min(4 * PLY);
        let relief = match candidate.threat {
            Threat::BareFour => -PLY / 2,
            Threat::None => 0,
            _ => self.margins.forcing,
        };
        (late + unpromising - relief - 2 * i32::from(node.principal)).max(0)
    }
}
