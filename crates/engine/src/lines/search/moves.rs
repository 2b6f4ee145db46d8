//! Trying a node's moves: how deep, and which not at all.

use super::{
    PLY, Search,
    node::Node,
    picker::Unranked,
    table::{Bound, SearchEntry},
};
use crate::{
    budget::Spent,
    lines::{
        cells::{Cell, CellSet},
        worth::Threat,
    },
    score::{self, INFINITE, Score, win_at},
};

/// A move about to be tried.
#[derive(Clone, Copy)]
struct Candidate {
    cell: Cell,
    threat: Threat,
    /// Its place among the node's moves, from 1.
    rank: i32,
    /// How far its policy lies below the best one so far.
    policy_gap: i32,
}

impl Search<'_, '_> {
    pub(super) fn try_moves(
        &mut self,
        mut alpha: Score,
        node: Node,
        first: Option<Cell>,
    ) -> Result<SearchEntry, Spent> {
        let Node { beta, depth, ply, .. } = node;
        let cells = if ply == 0 {
            self.root_moves
        } else {
            self.board.forced_moves().unwrap_or(self.board.free())
        };
        let mut entry = SearchEntry { score: -INFINITE, bound: Bound::Upper, depth, best: None };
        if cells.is_empty() {
            entry.score = -win_at(ply + 4);
        }
        // The table's move comes before any move is ranked, so it sets no standard for the others.
        let mut first = first.filter(|&cell| cells.contains(cell)).map(|cell| (cell, i32::MIN));
        let mut unranked = Unranked { cells, are_unlikely: false };
        self.queues[ply].fill(CellSet::default(), |_| 0);
        let (mut rank, mut failed, mut best_policy) = (0, CellSet::default(), i32::MIN);
        let limit = self.move_limit(node);
        let widest_gap = self.margins.policy_pruning
            + depth * self.margins.policy_pruning_growth
            + i32::from(node.principal) * self.margins.principal_policy;
        while let Some((cell, policy)) = first
            .take()
            .or_else(|| self.next_move(&mut unranked, node, score::is_loss(entry.score)))
        {
            unranked.cells.set(cell, false);
            if self.board.is_forbidden(cell) {
                continue;
            }
            (rank, best_policy) = (rank + 1, best_policy.max(policy));
            let (threat, policy_gap) =
                (self.board.threat(cell, self.board.to_play()), best_policy - policy);
            if ply > 0 && !score::is_loss(entry.score) {
                let is_quiet = threat == Threat::None && !node.threatened;
                if policy_gap > widest_gap || (is_quiet && rank > limit) {
                    break;
                }
                if rank > 2 * limit {
                    continue;
                }
            }
            let score = self.try_move(Candidate { cell, threat, rank, policy_gap }, alpha, node)?;
            entry.score = entry.score.max(score);
            if score > alpha {
                (alpha, entry.best, entry.bound) = (score, Some(cell), Bound::Exact);
                if ply == 0 {
                    self.note_best(cell, score);
                }
            }
            if score >= beta {
                entry.bound = Bound::Lower;
                self.history.killers[ply] = Some(cell);
                if let Some(&last) = self.path[..ply].last() {
                    self.history.counter_moves[self.board.to_play()][last] = Some(cell as u16);
                }
                self.history.reward(self.board.to_play(), cell, failed.iter(), depth);
                break;
            }
            failed.set(cell, true);
        }
        Ok(entry)
    }

    /// Later moves get a shallower look with a null window, and a full one only if they surprise.
    fn try_move(&mut self, candidate: Candidate, alpha: Score, node: Node) -> Result<Score, Spent> {
        let (Candidate { cell, threat, rank, .. }, Node { beta, ply, .. }) = (candidate, node);
        let cost = match threat {
            _ if threat >= Threat::BareFour => self.margins.four_cost,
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
        self.corrections.note_move(self.board, cell, ply);
        self.board.play(cell);
        let score = self.node(-beta, -alpha, depth, ply + 1);
        self.board.undo();
        score.map(|score| -score)
    }

    /// Returns how many quiet moves are worth trying.
    fn move_limit(&self, node: Node) -> i32 {
        self.margins.move_count
            + node.depth * self.margins.move_count_growth / 16
            + 3 * i32::from(node.principal)
    }

    fn reduction(&self, candidate: Candidate, node: Node) -> i32 {
        if node.depth < 2 * PLY {
            return 0;
        }
        let log = |n: i32| (n * n).ilog2() as i32;
        let late =
            log(node.depth / PLY) * log(candidate.rank) * self.margins.late_move_reduction / 64;
        let low_policy = (candidate.policy_gap * self.margins.policy_reduction / 1024).min(4 * PLY);
        let extension = match candidate.threat {
            Threat::BareFour => -PLY / 2,
            Threat::None => 0,
            _ => self.margins.threat_extension,
        };
        (late + low_policy - extension - 2 * i32::from(node.principal)).max(0)
    }
}
