//! The lesson screen: it shows one idea on the board, and then sets a few positions.

mod view;

use super::{Advice, Screen, attempt::Attempt};
use crate::{Feedback, Library, Person, view::View};
use noughts_lessons::Lesson;
use noughts_protocol::{Answer, Question};
use noughts_rules::{Game, Player, Point, Ruleset};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct LessonScreen {
    #[serde(serialize_with = "write_key", deserialize_with = "read_key")]
    lesson: &'static Lesson,
    learner: Person,
    /// The game that is being learned. The lesson's board may differ.
    subject: Ruleset,
    stage: Stage,
    /// For each position that has been solved, whether it earned a star.
    earned: Vec<bool>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    /// The example, with its cursor at the move in view.
    Showing(Game),
    Solving(Attempt),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LessonAction {
    /// Shows the example's next move, or goes on to the next position.
    Next,
    /// Starts the position again.
    Restart,
}

impl LessonScreen {
    pub fn new(lesson: &'static Lesson, subject: Ruleset, learner: Person) -> Self {
        Self {
            lesson,
            learner,
            subject,
            stage: Stage::Showing(lesson.example()),
            earned: Vec::new(),
        }
    }

    pub fn apply(&mut self, action: LessonAction, feedback: &mut Feedback) {
        match (action, &mut self.stage) {
            (LessonAction::Restart, Stage::Solving(attempt)) if !attempt.is_solved() => {
                attempt.restart(feedback)
            }
            (LessonAction::Next, Stage::Showing(example))
                if example.moves() != example.history() =>
            {
                example.redo();
                feedback.board_changed();
            }
            (LessonAction::Next, Stage::Solving(attempt)) if !attempt.is_solved() => {}
            (LessonAction::Next, _) => {
                if let Some(task) = self.lesson.tasks().into_iter().nth(self.earned.len()) {
                    self.stage = Stage::Solving(Attempt::new(task));
                    feedback.board_changed();
                }
            }
            (LessonAction::Restart, _) => {}
        }
    }

    pub fn subject(&self) -> Ruleset {
        self.subject
    }

    /// The side that makes the example's key move.
    fn side_shown(&self) -> Player {
        self.lesson.example().position().to_play()
    }

    /// The example's next move, if it is the learner's to make.
    fn star(&self) -> Option<Point> {
        let Stage::Showing(example) = &self.stage else { return None };
        let is_learners = example.position().to_play() == self.side_shown();
        example.history().get(example.moves().len()).copied().filter(|_| is_learners)
    }

    /// The stars won, once every position is solved. Finishing is always worth one.
    fn stars(&self) -> Option<u8> {
        let earned = self.earned.iter().filter(|&&earned| earned).count() as u8;
        (self.earned.len() >= self.lesson.tasks().len()).then_some(earned.max(1))
    }

    /// Takes note of an attempt that has just ended.
    fn record(&mut self, library: &mut Library) {
        if let Stage::Solving(attempt) = &self.stage
            && attempt.is_solved()
        {
            self.earned.push(attempt.is_solved_unaided());
        }
        if let Some(stars) = self.stars() {
            library.edit_progress(self.learner.id, |progress| {
                progress.give_stars(self.lesson.key, stars)
            });
        }
    }

    fn attempt(&self) -> Option<&Attempt> {
        if let Stage::Solving(attempt) = &self.stage { Some(attempt) } else { None }
    }
}

impl Screen for LessonScreen {
    fn game(&self) -> &Game {
        match &self.stage {
            Stage::Showing(example) => example,
            Stage::Solving(attempt) => attempt.game(),
        }
    }

    fn view(&self, library: &Library, feedback: &Feedback) -> View {
        view::of(self, library, feedback)
    }

    fn play(&mut self, point: Point, library: &mut Library, feedback: &mut Feedback) {
        if self.star() == Some(self.game().position().target(point)) {
            self.apply(LessonAction::Next, feedback);
        } else if let Stage::Solving(attempt) = &mut self.stage
            && attempt.play(point, feedback)
        {
            self.record(library);
        }
    }

    fn undo(&mut self, _: &mut Library, feedback: &mut Feedback) {
        match &mut self.stage {
            Stage::Showing(example) if *example != self.lesson.example() => {
                example.undo();
                feedback.board_changed();
            }
            Stage::Showing(_) => {}
            Stage::Solving(attempt) => attempt.undo(feedback),
        }
    }

    fn question(&self, _seed: u64) -> Option<Question> {
        self.attempt()?.question()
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
        if let (Answer::Defence(point, refutes), Stage::Solving(attempt)) =
            (answer, &mut self.stage)
            && attempt.defend(point, refutes, feedback)
        {
            self.record(library);
        }
    }

    fn advice(&self, _: &Library) -> Advice {
        self.attempt().map_or(Advice::None, Attempt::advice)
    }
}

fn write_key<S: Serializer>(lesson: &Lesson, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(lesson.key)
}

fn read_key<'de, D: Deserializer<'de>>(from: D) -> Result<&'static Lesson, D::Error> {
    Lesson::find(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("no such lesson"))
}
