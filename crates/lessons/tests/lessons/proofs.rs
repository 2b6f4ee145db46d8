//! What the engine proves about a position. Whatever it cannot prove fails the test.

use noughts_engine::{Budget, Engine};
use noughts_protocol::{Answer, Puzzle, PuzzleFault, Question};
use noughts_rules::{Game, Point, Strength, Value};
use noughts_testkit::{after, worker::Worker};

const SOLVE_NODES: u64 = 20_000_000;

pub struct Prover {
    worker: Worker,
    engine: Engine,
}

impl Prover {
    pub fn new() -> Self {
        Self { worker: Worker::new(), engine: Engine::new(16 << 20) }
    }

    /// The fewest moves, up to `limit`, in which the side to move forces a win.
    pub fn quickest_win(&mut self, game: &Game, limit: usize) -> Option<usize> {
        (1..=limit).find(|&moves| {
            match self.worker.ask(&Question::Verify(Puzzle::win(game.clone(), moves), 0)) {
                Answer::Puzzle(Ok(_)) => true,
                Answer::Puzzle(Err(PuzzleFault::NoSuchWin)) => false,
                other => panic!("{game}: {other:?}"),
            }
        })
    }

    /// Whether this move starts a forced win within `moves` moves.
    pub fn wins_with(&mut self, game: &Game, point: Point, moves: usize) -> bool {
        if let Some(value) = game.position().ends_in(point) {
            return value == Value::Win;
        }
        let puzzle = Puzzle::win(game.clone(), moves);
        match self.worker.ask(&Question::Defend(puzzle, after(game, point))) {
            Answer::Defence(_, refutes) => !refutes,
            other => panic!("{game}: {other:?}"),
        }
    }

    /// Whether this move loses by itself, or lets the opponent force a win within `moves` moves.
    pub fn loses_with(&mut self, game: &Game, point: Point, moves: usize) -> bool {
        match game.position().ends_in(point) {
            Some(value) => value == Value::Loss,
            None => self.quickest_win(&after(game, point), moves).is_some(),
        }
    }

    /// What perfect play leads to, for the side to move.
    pub fn value(&mut self, game: &Game) -> Value {
        let position = game.position();
        if let Some(outcome) = position.outcome() {
            return outcome.value_for(position.to_play());
        }
        let found =
            self.engine.analyse(position, Strength::BEST, 0, &mut Budget::work(SOLVE_NODES));
        found.and_then(|found| found.value).unwrap_or_else(|| panic!("{game} is not solved"))
    }
}
