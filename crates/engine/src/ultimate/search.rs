//! Iterative-deepening alpha-beta.
//!
//! Its wins and losses are proofs: pruning that guesses returns only ordinary scores, and is off
//! while every move tried so far loses. It never proves a draw.

use super::{
    board::{Board, Move},
    entry::{SearchEntry, bound_seen_from},
    evaluation::Evaluation,
};
use crate::{
    bits::mix,
    bounds::Bounds,
    budget::{Budget, Spent},
    score::{PROVED, WIN, is_proof},
    table::Table,
};

/// Futility pruning skips a move if it looks this much worse than needed, and more for each ply to
/// go.
const FUTILITY: i32 = 10;
const FUTILITY_PER_PLY: i32 = 25;
/// A move is searched a ply less deeply for looking this much worse than the first.
const GAP_PER_REDUCTION: i32 = 60;
/// How many plies deeper the search goes after a proof, to win sooner or lose later.
const DEPTHS_AFTER_PROOF: i32 = 4;
/// While this many cells are free, each move gets a random bonus below this, so that games vary.
const OPENING_CELLS: u8 = 74;
const OPENING_BONUS: u64 = 16;
/// A node evaluates all its children, so it takes about as long as this many usual ones.
const NODE_WEIGHT: u32 = 2;

#[derive(Clone, Copy)]
struct Candidate {
    step: Move,
    guess: i16,
    rank: i16,
}

pub struct Search<'a, 'clock> {
    evaluation: &'a Evaluation,
    table: &'a mut Table<SearchEntry>,
    budget: &'a mut Budget<'clock>,
    /// The moves of each position on the current path.
    candidates: Vec<Candidate>,
    stage: u8,
    seed: u64,
}

impl<'a, 'clock> Search<'a, 'clock> {
    pub fn new(
        evaluation: &'a Evaluation,
        table: &'a mut Table<SearchEntry>,
        budget: &'a mut Budget<'clock>,
        seed: u64,
    ) -> Self {
        Self { evaluation, table, budget, candidates: Vec::new(), stage: 0, seed }
    }

    /// The best of `moves` and its score. There must be some, and none may win at once.
    /// Of equal moves, the earlier is chosen.
    pub fn best(&mut self, board: &Board, moves: &[Move]) -> (Move, i32) {
        self.stage = board.free_cells();
        let mut ranked: Vec<(Move, i32)> =
            moves.iter().map(|&step| (step, self.guess(board, step, 0))).collect();
        ranked.sort_by_key(|&(_, guess)| -guess);
        let (mut best, mut depths_left) = (ranked[0], DEPTHS_AFTER_PROOF);
        for depth in 2..=i32::from(self.stage) + DEPTHS_AFTER_PROOF {
            let pass = self.deepen(board, &mut ranked, depth);
            // A later pass may miss a proof, which holds all the same.
            let score = ranked[0].1;
            if !is_proof(best.1) || is_proof(score) && (score < 0 || score >= best.1) {
                best = ranked[0];
            }
            depths_left -= i32::from(is_proof(best.1));
            if pass.is_err() || depths_left == 0 {
                break;
            }
        }
        best
    }

    /// Brings the best move to the front, with its score. What an unfinished pass found is kept.
    fn deepen(
        &mut self,
        board: &Board,
        ranked: &mut [(Move, i32)],
        depth: i32,
    ) -> Result<(), Spent> {
        let mut alpha = -WIN;
        for index in 0..ranked.len() {
            let step = ranked[index].0;
            let (child, bonus) = (board.after(step), self.bonus(step));
            let needed = with_bonus(alpha, -bonus);
            if index > 0 && -self.node(&child, depth - 1, 1, -needed - 1, -needed)? <= needed {
                continue;
            }
            let score = with_bonus(-self.node(&child, depth - 1, 1, -WIN, -needed)?, bonus);
            if score > alpha {
                alpha = score;
                // One lost move does not make a lost position, until the rest have been tried.
                ranked[index].1 = score.max(-PROVED);
                ranked[..=index].rotate_right(1);
            }
        }
        ranked[0].1 = alpha;
        Ok(())
    }

    fn bonus(&self, step: Move) -> i32 {
        let random = mix(self.seed ^ u64::from(step.board * 9 + step.place));
        if self.stage >= OPENING_CELLS { (random % OPENING_BONUS) as i32 } else { 0 }
    }

    /// The score if it lies between `alpha` and `beta`, and otherwise a bound on it.
    fn node(
        &mut self,
        board: &Board,
        depth: i32,
        ply: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        self.budget.spend_slow(NODE_WEIGHT)?;
        if board.can_win() {
            return Ok(WIN - ply - 1);
        }
        if board.open == 0 {
            return Ok(0);
        }
        if depth <= 1 {
            return Ok(self.last_ply(board, ply, beta));
        }
        if alpha >= WIN - ply - 3 {
            return Ok(WIN - ply - 3);
        }
        let key = board.key();
        let known = self.table.get(key);
        if let Some(known) = known {
            let Bounds { lower, upper } =
                known.bounds.map(|bound| bound_seen_from(bound.into(), -ply));
            let is_deep = i32::from(known.depth) >= depth;
            if (is_deep || lower > PROVED) && lower >= beta || is_deep && lower == upper {
                return Ok(lower);
            }
            if (is_deep || upper < -PROVED) && upper <= alpha {
                return Ok(upper);
            }
        }

        let start = self.candidates.len();
        let mut top_guess = -WIN;
        board.moves().for_each(|step| {
            let guess = self.guess(board, step, ply) as i16;
            let rank = if known.is_some_and(|known| known.best == step) { i16::MAX } else { guess };
            top_guess = top_guess.max(guess.into());
            self.candidates.push(Candidate { step, guess, rank });
        });
        let end = self.candidates.len();
        let (floor, margin) = (alpha, FUTILITY + FUTILITY_PER_PLY * (depth - 1));
        let (mut best, mut best_step) = (-WIN, Move::default());
        for index in start..end {
            let Candidate { step, guess, .. } = self.pick(index);
            let guess = i32::from(guess);
            let score = if guess < -PROVED {
                guess
            } else if best > -PROVED && guess + margin <= alpha {
                guess + margin
            } else if guess - margin >= beta && beta > -PROVED {
                guess - margin
            } else {
                let child = board.after(step);
                let order = (index - start) as i32;
                let mut score = WIN;
                if order > 0 {
                    let late = i32::from(order >= 2) + i32::from(order >= 6);
                    let reduction =
                        (late + (top_guess - guess) / GAP_PER_REDUCTION).min((depth - 1) / 2);
                    score =
                        -self.node(&child, depth - 1 - reduction, ply + 1, -alpha - 1, -alpha)?;
                    if score > alpha && reduction > 0 {
                        score = WIN;
                    }
                }
                if score == WIN || alpha < score && score < beta {
                    score = -self.node(&child, depth - 1, ply + 1, -beta, -alpha)?;
                }
                score
            };
            if score > best {
                (best, best_step) = (score, step);
                alpha = alpha.max(score);
                if alpha >= beta {
                    break;
                }
            }
        }
        self.candidates.truncate(start);

        let entry = SearchEntry {
            bounds: Bounds::of_search(best, floor, beta, WIN)
                .map(|bound| bound_seen_from(bound, ply) as i16),
            depth: depth as u8,
            stage: self.stage,
            best: known.filter(|_| best <= floor).map_or(best_step, |known| known.best),
        };
        self.table.put(key, entry, self.budget);
        Ok(best)
    }

    fn last_ply(&self, board: &Board, ply: i32, beta: i32) -> i32 {
        let mut best = -WIN;
        for step in board.moves() {
            best = best.max(self.guess(board, step, ply));
            if best >= beta {
                break;
            }
        }
        best
    }

    /// The score of a move, without search.
    #[inline]
    fn guess(&self, board: &Board, step: Move, ply: i32) -> i32 {
        let child = board.after(step);
        if child.can_win() { ply + 2 - WIN } else { -self.evaluation.of(&child) as i32 }
    }

    /// Swaps the best remaining candidate into `index`. Most nodes need only the first few.
    #[inline]
    fn pick(&mut self, index: usize) -> Candidate {
        let rest = &mut self.candidates[index..];
        let best = (0..rest.len()).max_by_key(|&at| rest[at].rank).unwrap_or(0);
        rest.swap(0, best);
        rest[0]
    }
}

/// Adds `bonus` to a score, unless it is a proof.
fn with_bonus(score: i32, bonus: i32) -> i32 {
    if is_proof(score) { score } else { score + bonus }
}
