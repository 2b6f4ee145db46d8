//! One node of the search: settle it cheaply if possible, else try its moves.

use super::{
    MAX_PLY, PLY, Search,
    history::FULL_RECORD,
    memory::{Bound, Finding},
    score::{self, INFINITE, Score, win_at},
};
use crate::engine::lines::{
    budget::Spent,
    cells::{Cell, CellSet, mix},
    ordering::promise,
    worth::Threat,
};

/// What stays the same for all the moves of a node.
#[derive(Clone, Copy)]
struct Node {
    beta: Score,
    depth: i32,
    ply: usize,
    /// On the principal variation, where exact scores are wanted.
    principal: bool,
    threatened: bool,
}

impl Search<'_, '_> {
    /// Fail-soft: a result at or beyond the window's edge is a bound on the true score.
    pub(super) fn node(
        &mut self,
        alpha: Score,
        beta: Score,
        mut depth: i32,
        ply: usize,
    ) -> Result<Score, Spent> {
        self.budget.spend()?;
        let opponent = self.board.to_play().other();
        let principal = beta - alpha > 1;
        if ply > 0 {
            if let Some(score) = self.decided(alpha, ply) {
                return Ok(score);
            }
            if let Some(block) = self.board.find(opponent, Threat::Five) {
                if self.board.is_forbidden(block) {
                    return Ok(-win_at(ply + 2));
                }
                return self.after(block, alpha, beta, depth, ply);
            }
        }
        let known = self.memory.recall(self.board.hash(), ply);
        if let Some(known) =
            known.filter(|known| ply > 0 && (!principal || score::is_proof(known.score)))
            && known.settles(alpha, beta, depth)
        {
            return Ok(known.score);
        }
        let threatened = self.board.has(opponent, Threat::DoubleFour);
        if let Some(score) = self.guess(alpha, Node { beta, depth, ply, principal, threatened })? {
            return Ok(score);
        }
        let first = if ply == 0 { Some(self.best.0) } else { known.and_then(|known| known.best) };
        if first.is_none() && depth >= 4 * PLY {
            depth -= PLY / 2;
        }
        let mut finding =
            self.try_moves(alpha, Node { beta, depth, ply, principal, threatened }, first)?;
        finding.best = finding.best.or(first);
        // The root may have left moves out.
        if ply > 0 {
            self.memory.store(self.board.hash(), ply, finding);
        }
        Ok(finding.score)
    }

    /// The score of a position that needs no search.
    #[inline]
    fn decided(&self, alpha: Score, ply: usize) -> Option<Score> {
        if let Some(plies) = self.board.plain_win() {
            Some(win_at(ply + usize::from(plies)))
        } else if !self.board.has_move() {
            Some(0)
        } else if self.board.tally(self.board.to_play().other(), Threat::Five) > 1 {
            Some(-win_at(ply + 2))
        } else if ply >= MAX_PLY {
            Some(self.estimate())
        } else {
            // No win from here is as quick as one already found.
            (alpha >= win_at(ply + 3)).then_some(alpha)
        }
    }

    /// Stops at the horizon, or where the evaluation is so far outside the window that moves hardly matter.
    fn guess(&mut self, alpha: Score, node: Node) -> Result<Option<Score>, Spent> {
        let Node { beta, depth, ply, .. } = node;
        let (estimate, margins) = (self.estimate(), self.margins);
        let may_prune = !node.principal && !score::is_proof(alpha);
        let hopeless = may_prune
            && depth < 4 * PLY
            && estimate + margins.hopeless + depth * depth * margins.hopeless_growth / 16 < alpha;
        if depth <= 0 || hopeless {
            let win = if estimate < beta { self.win_by_fours(ply)? } else { None };
            return Ok(Some(win.map_or(estimate, win_at)));
        }
        let is_ample = may_prune && !node.threatened && estimate - margins.ample * depth >= beta;
        Ok(is_ample.then_some(estimate))
    }

    fn try_moves(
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
        let mut first = first.filter(|&cell| untried.contains(cell));
        self.queues[ply].fill(CellSet::default(), |_| 0);
        let (mut tried, mut failed, mut most_promise) = (0, CellSet::default(), i32::MIN);
        let limit = self.move_limit(node);
        while let Some(cell) = first
            .take()
            .or_else(|| self.next_move(&mut untried, node, score::is_loss(finding.score)))
        {
            untried.set(cell, false);
            if self.board.is_forbidden(cell) {
                continue;
            }
            tried += 1;
            let threat = self.board.worth(cell, self.board.to_play()).threat;
            if ply > 0 && !score::is_loss(finding.score) && tried > limit {
                if threat == Threat::None && !node.threatened {
                    break;
                }
                if tried > 2 * limit {
                    continue;
                }
            }
            let promise = promise(self.board, cell);
            most_promise = most_promise.max(promise);
            let reduction = self.reduction(node, tried, threat, most_promise - promise);
            let score = self.try_move(cell, alpha, node, (tried > 1).then_some(reduction))?;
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

    /// An unfinished iteration may improve the move, but only a whole one can prove a loss.
    fn note_best(&mut self, cell: Cell, score: Score) {
        if score::is_win(self.best.1) && score <= self.best.1 {
            return;
        }
        // A far move that seems to escape a loss has only pushed it past the horizon.
        let sensible = self.board.near().contains(cell)
            || score::is_win(score)
            || self.board.forced_moves().is_some();
        self.best = (
            if sensible { cell } else { self.best.0 },
            if score::is_loss(score) { score::ordinary(score) } else { score },
        );
    }

    /// Moves near the marks come first. The rest are tried only to complete the proof of a loss.
    fn next_move(&mut self, untried: &mut CellSet, node: Node, all_lose: bool) -> Option<Cell> {
        let Self { board, queues, margins, history, path, .. } = self;
        let (board, queue) = (&**board, &mut queues[node.ply]);
        queue.next().or_else(|| {
            let likely = if node.threatened { *untried } else { *untried & board.near() };
            let batch = if likely.is_empty() && all_lose { *untried } else { likely };
            *untried = *untried - batch;
            if node.ply == 0 {
                queue.fill(batch, |cell| {
                    promise(board, cell) + (mix(self.seed ^ cell as u64) & 7) as i32
                });
            } else {
                let own_last = node.ply.checked_sub(2).map(|ply| path[ply]);
                let in_line = own_last.map(|cell| board.neighbours(cell)).unwrap_or_default();
                queue.fill(batch, |cell| {
                    promise(board, cell)
                        + history.record(board.to_play(), cell) * margins.history / FULL_RECORD
                        + i32::from(history.killers[node.ply] == Some(cell)) * margins.killer
                        + i32::from(in_line.contains(cell)) * margins.follow_up
                });
            }
            queue.next()
        })
    }

    /// Later moves get a shallower look with a null window, and a full one only if they surprise.
    fn try_move(
        &mut self,
        cell: Cell,
        alpha: Score,
        node: Node,
        reduction: Option<i32>,
    ) -> Result<Score, Spent> {
        let Node { beta, ply, .. } = node;
        let threat = self.board.worth(cell, self.board.to_play()).threat;
        let depth =
            node.depth - if node.threatened && threat < Threat::BareFour { PLY / 2 } else { PLY };
        if let Some(reduction) = reduction {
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
    fn after(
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

    /// `shortfall` is how much less the move promises than the most promising so far.
    fn reduction(&self, node: Node, tried: i32, threat: Threat, shortfall: i32) -> i32 {
        if node.depth < 2 * PLY {
            return 0;
        }
        let log = |n: i32| (n * n).ilog2() as i32;
        let late = log(node.depth / PLY) * log(tried) * self.margins.lateness / 64;
        let unpromising = (shortfall * self.margins.shortfall / 1024).min(2 * PLY);
        let relief = match threat {
            Threat::BareFour => -PLY / 2,
            Threat::None => 0,
            _ => PLY / 2,
        };
        (late + unpromising - relief - 2 * i32::from(node.principal)).max(0)
    }
}
