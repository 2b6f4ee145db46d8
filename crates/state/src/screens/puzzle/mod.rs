//! The puzzle screen.

mod attempt;
mod view;

pub(crate) use attempt::Attempt;

use super::{Advice, Screen};
use crate::{Feedback, Library, Person, library::Fact, view::View};
use noughts_protocol::{Answer, Question};
use noughts_rules::{Game, Point};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    solver: Person,
    stage: Stage,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    /// The worker has been asked for a puzzle, and the board shows this game meanwhile.
    Setting(Question, Game),
    Solving(Attempt),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleAction {
    Restart,
}

impl Puzzle {
    pub fn ask(question: Question, meanwhile: &Game, solver: Person) -> Self {
        Self { solver, stage: Stage::Setting(question, meanwhile.clone()) }
    }

    pub fn resume(attempt: Attempt, solver: Person) -> Self {
        Self { solver, stage: Stage::Solving(attempt) }
    }

    pub fn apply(&mut self, action: PuzzleAction, feedback: &mut Feedback) {
        if let (PuzzleAction::Restart, Stage::Solving(attempt)) = (action, &mut self.stage) {
            *attempt = Attempt::new(attempt.puzzle.clone(), attempt.day);
            feedback.board_changed();
        }
    }

    /// The attempt, if it can be gone on with.
    pub fn into_unfinished(self) -> Option<Attempt> {
        self.attempt().filter(|attempt| !attempt.is_over()).cloned()
    }

    fn attempt(&self) -> Option<&Attempt> {
        if let Stage::Solving(attempt) = &self.stage { Some(attempt) } else { None }
    }

    /// Plays for either side. In Misère it is the defender's move that solves a puzzle.
    fn make_move(
        &mut self,
        point: Point,
        refutes: bool,
        library: &mut Library,
        feedback: &mut Feedback,
    ) {
        let Stage::Solving(attempt) = &mut self.stage else { return };
        feedback.tried(point, attempt.game.play(point));
        attempt.refuted = refutes;
        if attempt.is_solved() {
            let mut progress = library.puzzles().clone();
            progress.credit(&attempt.puzzle, attempt.day);
            library.set(Fact::Puzzles(progress));
        }
    }
}

impl Screen for Puzzle {
    fn game(&self) -> &Game {
        match &self.stage {
            Stage::Setting(_, game) => game,
            Stage::Solving(attempt) => &attempt.game,
        }
    }

    fn view(&self, library: &Library, feedback: &Feedback) -> View {
        view::of(self, library, feedback)
    }

    fn play(&mut self, point: Point, library: &mut Library, feedback: &mut Feedback) {
        if self.attempt().is_some_and(Attempt::is_solvers_turn) {
            self.make_move(self.game().position().target(point), false, library, feedback);
        }
    }

    fn undo(&mut self, _: &mut Library, feedback: &mut Feedback) {
        if let Stage::Solving(attempt) = &mut self.stage
            && let Some(moves) = attempt.undo_target()
        {
            (attempt.game, attempt.refuted) = (attempt.game.at(moves), false);
            feedback.board_changed();
        }
    }

    fn question(&self, _seed: u64) -> Option<Question> {
        match &self.stage {
            Stage::Setting(question, _) => Some(question.clone()),
            Stage::Solving(attempt) if attempt.is_over() || attempt.is_solvers_turn() => None,
            Stage::Solving(attempt) => {
                Some(Question::Defend(attempt.game.clone(), attempt.moves_left()))
            }
        }
    }

    fn receive(
        &mut self,
        _: &Question,
        answer: Answer,
        library: &mut Library,
        feedback: &mut Feedback,
    ) {
        match answer {
            Answer::Puzzle(Ok((puzzle, day))) => {
                self.stage = Stage::Solving(Attempt::new(puzzle, day));
                feedback.board_changed();
            }
            Answer::Defence(point, refutes) => self.make_move(point, refutes, library, feedback),
            _ => {}
        }
    }

    /// Move values would give the puzzle away.
    fn advice(&self, _: &Library) -> Advice {
        if self.attempt().is_some_and(Attempt::is_solvers_turn) {
            Advice::Hints
        } else {
            Advice::None
        }
    }

    fn link_text(&self) -> String {
        self.attempt().map_or_else(|| self.game().to_string(), |attempt| attempt.puzzle.to_string())
    }
}
