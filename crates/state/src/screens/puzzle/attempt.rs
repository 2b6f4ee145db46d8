//! One try at a puzzle.

use noughts_protocol::{Day, Puzzle};
use noughts_rules::{Game, Outcome, Player};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub(super) puzzle: Puzzle,
    /// Set for a daily puzzle.
    pub(super) day: Option<Day>,
    /// The puzzle's position, and the moves tried since.
    pub(super) game: Game,
    /// The computer's last reply leaves no win in time.
    pub(super) refuted: bool,
}

impl Attempt {
    pub(super) fn new(puzzle: Puzzle, day: Option<Day>) -> Self {
        Self { game: puzzle.game.clone(), puzzle, day, refuted: false }
    }

    /// One that an older release saved, unless its moves are not those of the puzzle.
    pub fn resume(puzzle: Puzzle, day: Option<Day>, game: Game, refuted: bool) -> Option<Self> {
        game.passes_through(&puzzle.game).then_some(Self { puzzle, day, game, refuted })
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn day(&self) -> Option<Day> {
        self.day
    }

    pub(super) fn solver(&self) -> Player {
        self.puzzle.game.position().to_play()
    }

    pub(super) fn moves_played(&self) -> usize {
        self.game.moves().len().saturating_sub(self.puzzle.game.moves().len())
    }

    /// Counts the solver's own moves.
    pub(super) fn moves_left(&self) -> usize {
        self.puzzle.moves.saturating_sub(self.moves_played().div_ceil(2))
    }

    pub(super) fn is_solved(&self) -> bool {
        self.game.position().outcome() == Some(Outcome::Won(self.solver()))
    }

    pub(super) fn is_over(&self) -> bool {
        self.refuted || self.game.position().outcome().is_some()
    }

    pub(super) fn is_solvers_turn(&self) -> bool {
        !self.is_over() && self.game.position().to_play() == self.solver()
    }

    /// The number of moves that Undo would leave: those before the solver's latest.
    pub(super) fn undo_target(&self) -> Option<usize> {
        let tried = self.moves_played().checked_sub(1).filter(|_| !self.is_solved())?;
        Some(self.puzzle.game.moves().len() + tried - tried % 2)
    }
}
