//! The computer player for Ultimate tic-tac-toe.

pub(crate) mod board;
mod entry;
pub(crate) mod evaluation;
mod grid;
mod search;
mod solver;
pub(crate) mod weights;

use super::{Analysis, Budget, Searcher, random::shuffle, score, table::Table};
use board::{Board, Move, board_of, move_at, point_of};
use entry::SearchEntry;
use evaluation::Evaluation;
use fastrand::Rng;
use noughts_rules::{Point, Position, Value};
use search::Search;
use solver::{Choice, Solver};
use std::sync::LazyLock;

/// These bytes are set aside for the tables of small boards, and the moves on the current path.
const FIXED_BYTES: usize = 384 << 10;
/// The solver is tried when no more cells than this are free, on this share of the budget.
const SOLVER_CELLS: u8 = 40;
const SOLVER_SHARE: f64 = 0.4;
/// Where the move cannot change the value, the search gets no more nodes than this.
const SETTLED_NODES: u64 = 20_000;
/// No estimate is surer than this, and a proved win or loss has it.
const HIGHEST_ESTIMATE: i32 = 2000;

static EVALUATION: LazyLock<Evaluation> = LazyLock::new(|| Evaluation::new(weights::FITTED));

/// Holds the tables that carry work over from one move to the next.
pub struct Ultimate {
    evaluation: &'static Evaluation,
    searched: Table<SearchEntry>,
    solved: Table<solver::ProofEntry>,
}

impl Ultimate {
    /// Makes an engine whose tables, which grow on demand, never take more than `bytes`.
    pub fn new(bytes: usize) -> Self {
        Self::with_evaluation(bytes, &EVALUATION)
    }

    /// Makes one that guesses by other weights, so that they can be tried.
    pub fn with_evaluation(bytes: usize, evaluation: &'static Evaluation) -> Self {
        let each = bytes.saturating_sub(FIXED_BYTES) / 2;
        Self { evaluation, searched: Table::new(each), solved: Table::new(each) }
    }

    fn search(
        &mut self,
        board: &Board,
        moves: &[Move],
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Analysis {
        let mut search = Search::new(self.evaluation, &mut self.searched, budget, rng.u64(..));
        let (step, score) = search.best(board, moves);
        Analysis {
            estimate: score.clamp(-HIGHEST_ESTIMATE, HIGHEST_ESTIMATE),
            ..score::analysis(point_of(step), score)
        }
    }
}

impl Searcher for Ultimate {
    fn best(
        &mut self,
        position: &Position,
        excluded: &[Point],
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<Analysis> {
        let mut moves: Vec<Move> =
            position.legal_moves().filter(|point| !excluded.contains(point)).map(move_at).collect();
        if moves.is_empty() {
            return None;
        }
        shuffle(&mut moves, rng);
        let board = board_of(position);
        if let Some(&step) = moves.iter().find(|&&step| board.is_winning(step)) {
            return Some(decided(step, Value::Win, 1));
        }

        // With more free cells the solver gets no nodes, and answers only what it knows already.
        let most_nodes = if board.free_cells() <= SOLVER_CELLS { u64::MAX } else { 0 };
        let solved = budget.portion(SOLVER_SHARE, most_nodes, |budget| {
            Solver::new(self.evaluation, &mut self.solved, budget).choose(&board, &moves)
        });
        Some(match solved {
            Ok(Choice::Win(step, plies)) => decided(step, Value::Win, plies.into()),
            Ok(Choice::Loss(step, plies)) => decided(step, Value::Loss, plies.into()),
            Ok(Choice::Draw(drawing)) => {
                // The move that looks best leaves the opponent the most room to go wrong.
                moves.retain(|step| drawing.contains(step));
                let guess = budget
                    .portion(1.0, SETTLED_NODES, |budget| self.search(&board, &moves, rng, budget));
                Analysis { value: Some(Value::Draw), estimate: 0, ..guess }
            }
            Err(_) => {
                budget.portion(1.0, u64::MAX, |budget| self.search(&board, &moves, rng, budget))
            }
        })
    }

    fn solve(&mut self, position: &Position, budget: &mut Budget) -> Option<(Value, u16)> {
        let mut solver = Solver::new(self.evaluation, &mut self.solved, budget);
        let (value, plies) = solver.solve(&board_of(position)).ok()?;
        Some((value, plies.into()))
    }
}

fn decided(step: Move, value: Value, plies: u16) -> Analysis {
    let estimate = if value == Value::Win { HIGHEST_ESTIMATE } else { -HIGHEST_ESTIMATE };
    Analysis { choice: point_of(step), value: Some(value), plies: Some(plies), estimate }
}

#[cfg(test)]
mod tests {
    use super::*;
    use noughts_rules::{Game, Outcome};

    #[test]
    fn the_board_follows_the_rules_through_random_games() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..500 {
            let mut game: Game = "rule=ultimate".parse().unwrap();
            let mut board = board_of(game.position());
            loop {
                let mut legal: Vec<Point> = game.position().legal_moves().collect();
                let mut generated: Vec<Point> = board.moves().map(point_of).collect();
                legal.sort();
                generated.sort();
                assert_eq!(generated, legal);
                assert_eq!(board.key(), board_of(game.position()).key());
                let Some(point) = rng.choice(legal) else { break };
                game.play(point).unwrap();
                let is_won = matches!(game.position().outcome(), Some(Outcome::Won(_)));
                assert_eq!(board.is_winning(move_at(point)), is_won);
                if is_won {
                    break;
                }
                board = board.after(move_at(point));
            }
        }
    }
}
