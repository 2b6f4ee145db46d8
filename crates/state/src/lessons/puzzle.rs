//! A puzzle being tried.

use crate::{Alert, Mode, State};
use noughts_protocol::{Day, Difficulty, Puzzle, PuzzleFault, Question};
use noughts_rules::{Game, Outcome, Player, Point};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    pub puzzle: Puzzle,
    /// Set for a daily puzzle.
    pub day: Option<Day>,
    /// The puzzle's position, and the moves tried since.
    pub game: Game,
    /// The computer's last reply leaves no win in time.
    pub refuted: bool,
}

impl Attempt {
    fn new(puzzle: Puzzle, day: Option<Day>) -> Self {
        Self { game: puzzle.game.clone(), puzzle, day, refuted: false }
    }

    pub fn solver(&self) -> Player {
        self.puzzle.game.position().to_play()
    }

    pub fn moves_played(&self) -> usize {
        self.game.moves().len().saturating_sub(self.puzzle.game.moves().len())
    }

    /// The solver's own moves.
    pub fn moves_left(&self) -> usize {
        self.puzzle.moves.saturating_sub(self.moves_played().div_ceil(2))
    }

    pub fn is_solved(&self) -> bool {
        self.game.position().outcome() == Some(Outcome::Won(self.solver()))
    }

    pub fn is_over(&self) -> bool {
        self.refuted || self.game.position().outcome().is_some()
    }

    pub fn is_failed(&self) -> bool {
        self.is_over() && !self.is_solved()
    }
}

impl State {
    pub fn attempt(&self) -> Option<&Attempt> {
        if let Mode::Puzzle(attempt) = &self.tab.mode { Some(attempt) } else { None }
    }

    pub(crate) fn order_puzzle(&mut self, difficulty: Difficulty) {
        let variant = self.game().ruleset().variant();
        self.enter(Mode::SettingPuzzle(Question::Compose(difficulty, self.turn_seed, variant)));
    }

    pub(crate) fn begin_puzzle(&mut self, set: Result<(Puzzle, Option<Day>), PuzzleFault>) {
        match set {
            Ok((puzzle, day)) => {
                let is_same = |waiting: &mut Attempt| waiting.puzzle == puzzle;
                let resumed = self.tab.waiting_puzzle.take_if(is_same);
                let attempt = resumed.unwrap_or_else(|| Attempt::new(puzzle, day));
                self.tab.mode = Mode::Puzzle(Attempt { day: day.or(attempt.day), ..attempt });
                self.board_changed();
            }
            Err(fault) => {
                self.tab.mode = Mode::Playing;
                self.board_changed();
                self.raise(Alert::BadPuzzle(fault));
            }
        }
    }

    pub(crate) fn restart_puzzle(&mut self) {
        if let Mode::Puzzle(attempt) = &mut self.tab.mode {
            *attempt = Attempt::new(attempt.puzzle.clone(), attempt.day);
            self.board_changed();
        }
    }

    pub(crate) fn resume_waiting_puzzle(&mut self) {
        if let Some(attempt) = self.tab.waiting_puzzle.take() {
            self.enter(Mode::Puzzle(attempt));
        }
    }

    pub(crate) fn defend(&mut self, point: Point, refutes: bool) {
        self.play(point);
        if let Mode::Puzzle(attempt) = &mut self.tab.mode {
            attempt.refuted = refutes;
        }
    }
}
