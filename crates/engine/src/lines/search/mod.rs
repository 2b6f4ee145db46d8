//! Iterative-deepening alpha-beta search.
//!
//! Contract: a winning or losing score is a proof. Pruning that guesses returns only ordinary
//! scores, and is off while every move tried so far loses; so a loss is reported only after every
//! legal move has been refuted.

mod corrections;
mod evaluator;
mod fours;
mod history;
mod margins;
mod moves;
mod node;
mod picker;
mod table;

pub use margins::Margins;
pub use table::SearchTable;

use super::{
    board::Board,
    cells::{Cell, CellSet, cell_of, point_of},
    network::{Guess, Network},
    ordering::{Queue, policy},
};
use crate::{
    Analysis,
    bits::mix,
    budget::{Budget, Spent},
    score::{self, INFINITE, Score},
};
use corrections::{Corrections, MAX_CORRECTION};
use evaluator::Evaluator;
use history::History;
use noughts_rules::{Point, Ruleset};

/// Depths are in quarter plies, so that forced replies can cost less than a whole one.
const PLY: i32 = 4;
const MAX_DEPTH: i32 = 60;
const MAX_PLY: usize = 120;
/// After a proof, the search goes on for as many nodes again and this many more.
const SHORTENING_NODES: u64 = 1_000_000;

/// The network's doubt is trusted only between these.
const LEAST_DOUBT: i32 = 30;
const MOST_DOUBT: i32 = 400;

/// How to search, apart from the budget.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub max_depth: i32,
    /// Without the network, guesses come from the weights of the patterns.
    pub uses_network: bool,
    pub margins: Margins,
    /// The seed breaks ties, so that games vary.
    pub seed: u64,
    /// These first moves are left out. If there are any, a loss speaks only for the other moves.
    pub excluded: &'a [Point],
}

impl Plan<'_> {
    /// This is how Best searches.
    pub fn deepest(ruleset: Ruleset, seed: u64) -> Self {
        let uses_network = Network::suits(ruleset);
        let margins = if uses_network { Margins::WITH_NETWORK } else { Margins::WITH_PATTERNS };
        Self { uses_network, margins, ..Self::plain(MAX_DEPTH, seed) }
    }

    /// This plan has no network and no tuned margins, so that training does not change a weak
    /// player's look ahead.
    pub(super) fn plain(max_depth: i32, seed: u64) -> Self {
        Self { max_depth, uses_network: false, margins: Margins::PLAIN, seed, excluded: &[] }
    }
}

struct Search<'a, 'clock> {
    board: &'a mut Board,
    table: &'a mut SearchTable,
    budget: &'a mut Budget<'clock>,
    seed: u64,
    root_moves: CellSet,
    /// The best first move so far, and its score.
    best: (Cell, Score),
    queues: Vec<Queue>,
    evaluator: Evaluator,
    margins: Margins,
    history: History,
    corrections: Corrections,
    /// The move made at each ply.
    path: [Cell; MAX_PLY + 1],
}

/// Returns the best move found within the budget, or `None` when there is no move to choose from.
pub fn search(
    board: &mut Board,
    table: &mut SearchTable,
    plan: Plan,
    budget: &mut Budget,
) -> Option<Analysis> {
    let allowed = board.legal(board.free()) - plan.excluded.iter().copied().map(cell_of).collect();
    if let Some(four) = board.unblockable_four(allowed) {
        return Some(score::analysis(point_of(four), score::win_at(3)));
    }
    if let Some((threat, plies)) = board.winning_threat()
        && let Some(cell) =
            allowed.iter().find(|&cell| board.threat(cell, board.to_play()) == threat)
    {
        return Some(score::analysis(point_of(cell), score::win_at(plies.into())));
    }
    let forced =
        board.forced_moves().map(|forced| forced & allowed).filter(|forced| !forced.is_empty());
    let root_moves = forced.unwrap_or(allowed);
    let fallback =
        root_moves.iter().max_by_key(|&cell| (board.near().contains(cell), policy(board, cell)))?;
    table.begin_search();
    let queues = (0..=MAX_PLY).map(|_| Queue::default()).collect();
    let mut search = Search {
        evaluator: Evaluator::new(board, plan.uses_network),
        board,
        table,
        budget,
        seed: plan.seed,
        root_moves,
        best: (fallback, 0),
        queues,
        margins: plan.margins,
        history: History::new(),
        corrections: Corrections::new(),
        path: [0; MAX_PLY + 1],
    };
    search.deepen(plan.max_depth);
    Some(score::analysis(point_of(search.best.0), search.best.1))
}

impl Search<'_, '_> {
    fn deepen(&mut self, max_depth: i32) {
        let mut proved: Option<(Cell, Score)> = None;
        for depth in 1..=max_depth {
            let Ok(score) = self.iterate(depth) else { break };
            self.best.1 = score;
            if score::is_proof(score) {
                // A proof only bounds the game's length, and a deeper look may shorten it.
                if proved.is_none() {
                    self.budget.tighten(self.budget.nodes() + SHORTENING_NODES);
                }
                proved = proved.filter(|best| best.1.abs() > score.abs()).or(Some(self.best));
                if depth >= score::plies(score).into() {
                    break;
                }
            }
        }
        if let Some(proved) = proved.filter(|proved| proved.1.abs() > self.best.1.abs()) {
            self.best = proved;
        }
    }

    /// Searches with an aspiration window: near the last score first, and twice as far each time
    /// that the score lies outside.
    fn iterate(&mut self, depth: i32) -> Result<Score, Spent> {
        const FIRST_STEADY_DEPTH: i32 = 4;
        let is_steady = depth >= FIRST_STEADY_DEPTH && !score::is_proof(self.best.1);
        let (mut expected, mut reach) =
            (self.best.1, if is_steady { self.margins.aspiration_window } else { INFINITE });
        loop {
            let (alpha, beta) = match score::is_proof(expected.abs() + reach) {
                true => (-INFINITE, INFINITE),
                false => (expected - reach, expected + reach),
            };
            expected = self.node(alpha, beta, depth * PLY, 0)?;
            if alpha < expected && expected < beta {
                return Ok(expected);
            }
            reach *= 2;
        }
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

    /// Returns the static evaluation, with its correction and a trace of noise.
    fn guess(&mut self, ply: usize) -> Guess {
        let Guess { estimate, doubt } = self.evaluator.guess(self.board, &self.path[..ply]);
        let correction = self.corrections.at(ply) * self.margins.correction / MAX_CORRECTION;
        let noise = (mix(self.board.hash() ^ self.seed) & 7) as i32;
        Guess {
            estimate: score::ordinary(estimate + correction + noise),
            doubt: doubt.clamp(LEAST_DOUBT, MOST_DOUBT),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Engine, lines::LinePosition};
    use noughts_rules::Game;
    use noughts_rules::{Level, Strength, Value};

    #[test]
    fn short_wins_and_losses_on_a_large_board_have_their_true_length() {
        let (mut engine, mut checked) = (Engine::new(1 << 20), 0);
        for seed in 0..12 {
            let mut game: Game = "board=12x12".parse().unwrap();
            let medium = Strength::of(Level::Medium, game.ruleset());
            while let Some(next) =
                engine.analyse(game.position(), medium, seed, &mut Budget::work(0))
            {
                let (board, table) = (
                    &mut Board::new(LinePosition::new(game.position()).unwrap()),
                    &mut SearchTable::new(1 << 20),
                );
                let found = search(
                    board,
                    table,
                    Plan::deepest(game.ruleset(), seed),
                    &mut Budget::work(20_000),
                )
                .unwrap();
                if let Some(plies @ 3..=8) = found.plies {
                    let mut attack = game.clone();
                    if found.value == Some(Value::Loss) {
                        attack.play(found.choice).unwrap();
                    }
                    let quickest = Engine::new(0)
                        .short_wins(attack.position())
                        .unwrap()
                        .quickest(4, &mut Budget::work(u64::MAX));
                    assert_eq!(
                        quickest.unwrap().unwrap().1,
                        usize::from(plies).div_ceil(2),
                        "{game}"
                    );
                    checked += 1;
                }
                game.play(next.choice).unwrap();
            }
        }
        assert!(checked > 30, "{checked}");
    }
}
