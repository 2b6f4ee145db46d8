//! One node of the search: settle it cheaply if possible, else try its moves.

use super::{
    MAX_PLY, PLY, Search,
    memory::{Bound, Finding},
};
use crate::lines::{budget::Spent, worth::Threat};
use crate::score::{self, Score, win_at};

/// What stays the same for all the moves of a node.
#[derive(Clone, Copy)]
pub struct Node {
    pub beta: Score,
    pub depth: i32,
    pub ply: usize,
    /// On the principal variation, where exact scores are wanted.
    pub principal: bool,
    pub threatened: bool,
}

impl Search<'_, '_> {
    /// Fail-soft: a result at or beyond the window's edge is a bound on the true score.
    pub(super) fn node(
        &mut self,
        alpha: Score,
        beta: Score,
        depth: i32,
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
        let mut node = Node { beta, depth, ply, principal, threatened };
        if let Some(score) = self.guess(alpha, node, known.is_none())? {
            return Ok(score);
        }
        let first = if ply == 0 { Some(self.best.0) } else { known.and_then(|known| known.best) };
        if first.is_none() && depth >= 4 * PLY {
            node.depth -= self.margins.unexplored;
        }
        let mut finding = self.try_moves(alpha, node, first)?;
        finding.best = finding.best.or(first);
        // The root may have left moves out.
        if ply > 0 {
            self.memory.store(self.board.hash(), ply, finding, self.budget);
        }
        Ok(finding.score)
    }

    /// The score of a position that needs no search.
    #[inline]
    fn decided(&mut self, alpha: Score, ply: usize) -> Option<Score> {
        if let Some(plies) = self.board.plain_win() {
            Some(win_at(ply + usize::from(plies)))
        } else if !self.board.has_move() {
            Some(0)
        } else if self.board.tally(self.board.to_play().other(), Threat::Five) > 1 {
            Some(-win_at(ply + 2))
        } else if ply >= MAX_PLY {
            Some(self.estimate(ply))
        } else {
            // No win from here is as quick as one already found.
            (alpha >= win_at(ply + 3)).then_some(alpha)
        }
    }

    /// Stops at the horizon, or where the evaluation is so far outside the window that moves hardly matter.
    fn guess(&mut self, alpha: Score, node: Node, is_new: bool) -> Result<Option<Score>, Spent> {
        let Node { beta, depth, ply, .. } = node;
        let (estimate, margins) = (self.estimate(ply), self.margins);
        let may_prune = !node.principal && !score::is_proof(alpha);
        let hopeless = may_prune
            && depth < 4 * PLY
            && estimate + margins.hopeless + depth * depth * margins.hopeless_growth / 16 < alpha;
        if depth <= 0 || hopeless {
            if estimate >= beta {
                return Ok(Some(estimate));
            }
            let (score, bound) = match self.win_by_fours(ply)? {
                Some(end) => (win_at(end), Bound::AtLeast),
                None => (estimate, Bound::AtMost),
            };
            if margins.keeps_leaves && is_new {
                let finding = Finding { score, bound, depth: 0, best: None };
                self.memory.store(self.board.hash(), ply, finding, self.budget);
            }
            return Ok(Some(score));
        }
        let ample = margins.ample + margins.ample_growth * depth / PLY;
        Ok((may_prune && !node.threatened && estimate - ample >= beta).then_some(estimate))
    }
}
