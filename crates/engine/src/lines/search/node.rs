//! One node of the search: settle it cheaply if possible, else try its moves.

use super::{
    MAX_PLY, PLY, Search,
    table::{Bound, SearchEntry},
};
use crate::{
    budget::Spent,
    lines::{network::Guess, worth::Threat},
    score::{self, Score, win_at},
};

/// These are the doubts of a calm position, a usual one and a sharp one.
const CALM: i32 = 64;
const USUAL: i32 = 128;
const SHARP: i32 = 256;

/// What stays the same for all the moves of a node.
#[derive(Clone, Copy)]
pub struct Node {
    pub beta: Score,
    pub depth: i32,
    pub ply: usize,
    /// Whether it is on the principal variation, where exact scores are wanted.
    pub principal: bool,
    pub threatened: bool,
}

impl Node {
    /// Neither the principal variation nor the search for a proof is cut short on an estimate.
    fn may_cut_short(self, alpha: Score) -> bool {
        !self.principal && !score::is_proof(alpha)
    }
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
        let known = self.table.probe(self.board.hash(), ply);
        if let Some(known) =
            known.filter(|known| ply > 0 && (!principal || score::is_proof(known.score)))
            && known.settles(alpha, beta, depth)
        {
            return Ok(known.score);
        }
        let threatened = self.board.has(opponent, Threat::DoubleFour);
        let mut node = Node { beta, depth, ply, principal, threatened };
        let guess = self.guess(ply);
        if let Some(score) = self.prune(alpha, node, guess, known.is_none())? {
            return Ok(score);
        }
        let first = if ply == 0 { Some(self.best.0) } else { known.and_then(|known| known.best) };
        if first.is_none() && depth >= 4 * PLY {
            node.depth -= self.margins.internal_reduction;
        }
        let shallower = Node { depth: self.depth_by_doubt(alpha, node, guess), ..node };
        let found = self.try_moves(alpha, shallower, first)?;
        // The entry has the depth that was asked for, so that it answers the same question again.
        let entry = SearchEntry { depth: node.depth, best: found.best.or(first), ..found };
        // The root may have left moves out.
        if ply > 0 {
            self.corrections.learn(ply, guess.estimate, &entry);
            self.table.store(self.board.hash(), ply, entry, self.budget);
        }
        Ok(entry.score)
    }

    /// Returns the score of a position that needs no search.
    #[inline]
    fn decided(&mut self, alpha: Score, ply: usize) -> Option<Score> {
        if let Some(plies) = self.board.plain_win() {
            Some(win_at(ply + usize::from(plies)))
        } else if !self.board.has_move() {
            Some(0)
        } else if self.board.tally(self.board.to_play().other(), Threat::Five) > 1 {
            Some(-win_at(ply + 2))
        } else if ply >= MAX_PLY {
            Some(self.guess(ply).estimate)
        } else {
            // No win from here is as quick as one already found.
            (alpha >= win_at(ply + 3)).then_some(alpha)
        }
    }

    /// The calmer a position is, the less a deep search would change, so the less depth it gets.
    fn depth_by_doubt(&self, alpha: Score, node: Node, guess: Guess) -> i32 {
        if !node.may_cut_short(alpha) || node.depth <= 0 {
            return node.depth;
        }
        (node.depth - (SHARP - guess.doubt).max(0) * self.margins.calm_reduction / 1024).max(1)
    }

    /// Stops at the horizon, or by razoring or futility, where the evaluation is so far outside the
    /// window that moves hardly matter. How far that must be grows with the doubt.
    fn prune(
        &mut self,
        alpha: Score,
        node: Node,
        guess: Guess,
        is_new: bool,
    ) -> Result<Option<Score>, Spent> {
        let (Node { beta, depth, ply, .. }, Guess { estimate, doubt }) = (node, guess);
        let margins = &self.margins;
        // If the doubt leaves open which side of beta this is, the horizon moves back a little.
        if depth <= 0
            && depth > -PLY
            && (estimate - beta).abs() < (doubt - CALM) * margins.horizon_doubt / 64
        {
            return Ok(None);
        }
        let by_doubt =
            |margin: Score| margin * (8192 + (doubt - USUAL) * margins.doubt_scaling) / 8192;
        let is_razored = node.may_cut_short(alpha)
            && depth < 4 * PLY
            && estimate + by_doubt(margins.razoring + depth * depth * margins.razoring_growth / 16)
                < alpha;
        if depth <= 0 || is_razored {
            if estimate >= beta {
                return Ok(Some(estimate));
            }
            let (score, bound) = match self.win_by_fours(ply)? {
                Some(end) => (win_at(end), Bound::Lower),
                None => (estimate, Bound::Upper),
            };
            if self.margins.stores_leaves && is_new {
                let entry = SearchEntry { score, bound, depth: 0, best: None };
                self.table.store(self.board.hash(), ply, entry, self.budget);
            }
            return Ok(Some(score));
        }
        let futility = by_doubt(margins.futility + margins.futility_growth * depth / PLY);
        Ok((node.may_cut_short(alpha) && !node.threatened && estimate - futility >= beta)
            .then_some(estimate))
    }
}
