//! The puzzle screen.

mod view;

use super::{Advice, Screen, attempt::Attempt};
use crate::{Feedback, Library, Person, games::GameCard, view::View};
use noughts_protocol::{Answer, Daily, Puzzle, Question};
use noughts_rules::{Game, Point, Ruleset, Variant};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct PuzzleScreen {
    solver: Person,
    /// The game that is being learned, which the next puzzle is of. This one's board may differ.
    subject: Ruleset,
    origin: Origin,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Origin {
    Composed,
    Daily(Daily),
    OwnMistake,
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

impl PuzzleScreen {
    pub fn ask(question: Question, subject: Ruleset, solver: Person) -> Self {
        let stage = Stage::Setting(question, Game::new(subject));
        Self { solver, subject, origin: Origin::Composed, stage }
    }

    pub fn of_mistake(puzzle: Puzzle, solver: Person) -> Self {
        let (subject, stage) = (puzzle.game.ruleset(), Stage::Solving(Attempt::new(puzzle)));
        Self { solver, subject, origin: Origin::OwnMistake, stage }
    }

    /// Goes on from where an older release's tab was.
    pub fn resume(attempt: Attempt, daily: Option<Daily>, solver: Person) -> Self {
        let (subject, origin) =
            (Self::subject_of(attempt.game()), daily.map_or(Origin::Composed, Origin::Daily));
        Self { solver, subject, origin, stage: Stage::Solving(attempt) }
    }

    /// The game that a puzzle from elsewhere belongs to. Classic's come on boards of many sizes.
    pub fn subject_of(puzzle: &Game) -> Ruleset {
        let ruleset = puzzle.ruleset();
        let is_classic = ruleset.variant() == Variant::Free && GameCard::of(ruleset).is_none();
        if is_classic { Ruleset::CLASSIC } else { ruleset }
    }

    pub fn apply(&mut self, action: PuzzleAction, feedback: &mut Feedback) {
        if let (PuzzleAction::Restart, Stage::Solving(attempt)) = (action, &mut self.stage) {
            attempt.restart(feedback);
        }
    }

    pub fn subject(&self) -> Ruleset {
        self.subject
    }

    pub fn is_unfinished(&self) -> bool {
        self.attempt().is_some_and(|attempt| !attempt.is_over())
    }

    /// Whether this is the puzzle that the other is, or is waiting for, and for the same person.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let is_posed = |puzzle: &Puzzle| {
            self.attempt().is_some_and(|attempt| attempt.puzzle().to_string() == puzzle.to_string())
        };
        let is_same = match &other.stage {
            Stage::Setting(Question::Daily(daily), _) => self.origin == Origin::Daily(*daily),
            Stage::Setting(Question::Verify(claim, _), _) => is_posed(claim),
            Stage::Setting(..) => false,
            Stage::Solving(attempt) => self.origin == other.origin && is_posed(attempt.puzzle()),
        };
        is_same && self.solver.id == other.solver.id
    }

    fn attempt(&self) -> Option<&Attempt> {
        if let Stage::Solving(attempt) = &self.stage { Some(attempt) } else { None }
    }

    /// Adds to the solver's progress, when the puzzle appears and whenever an attempt ends.
    fn record(&self, library: &mut Library) {
        let Some(attempt) = self.attempt() else { return };
        let (puzzle, now) = (attempt.puzzle(), library.stamp());
        library.edit_progress(self.solver.id, |progress| match self.origin {
            Origin::Composed => {
                progress.note_puzzle(self.subject, puzzle, attempt.is_solved(), now)
            }
            Origin::Daily(daily) if attempt.is_solved() => progress.solve_daily(daily),
            Origin::Daily(_) => {}
            Origin::OwnMistake => {
                progress.mistakes.note_try(puzzle, attempt.is_solved_unaided(), now)
            }
        });
    }
}

impl Screen for PuzzleScreen {
    fn game(&self) -> &Game {
        match &self.stage {
            Stage::Setting(_, game) => game,
            Stage::Solving(attempt) => attempt.game(),
        }
    }

    fn view(&self, library: &Library, feedback: &Feedback) -> View {
        view::of(self, library, feedback)
    }

    fn play(&mut self, point: Point, library: &mut Library, feedback: &mut Feedback) {
        if let Stage::Solving(attempt) = &mut self.stage
            && attempt.play(point, feedback)
        {
            self.record(library);
        }
    }

    fn undo(&mut self, _: &mut Library, feedback: &mut Feedback) {
        if let Stage::Solving(attempt) = &mut self.stage {
            attempt.undo(feedback);
        }
    }

    fn question(&self, _seed: u64) -> Option<Question> {
        match &self.stage {
            Stage::Setting(question, _) => Some(question.clone()),
            Stage::Solving(attempt) => attempt.question(),
        }
    }

    fn hint_question(&self) -> Option<Question> {
        self.attempt().map(Attempt::hint_question)
    }

    fn note_hint(&mut self) {
        if let Stage::Solving(attempt) = &mut self.stage {
            attempt.note_hint();
        }
    }

    fn receive(
        &mut self,
        _: &Question,
        answer: Answer,
        library: &mut Library,
        feedback: &mut Feedback,
    ) {
        match (answer, &mut self.stage) {
            (Answer::Puzzle(Ok((puzzle, daily))), _) => {
                self.origin = daily.map_or(Origin::Composed, Origin::Daily);
                self.stage = Stage::Solving(Attempt::new(puzzle));
                self.record(library);
                feedback.board_changed();
            }
            (Answer::Defence(point, refutes), Stage::Solving(attempt)) => {
                let has_ended = attempt.defend(point, refutes, feedback);
                if has_ended {
                    self.record(library);
                }
            }
            _ => {}
        }
    }

    fn advice(&self, _: &Library) -> Advice {
        self.attempt().map_or(Advice::None, Attempt::advice)
    }

    fn link_text(&self) -> String {
        self.attempt()
            .map_or_else(|| self.game().to_string(), |attempt| attempt.puzzle().to_string())
    }
}
