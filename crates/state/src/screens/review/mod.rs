//! The review screen: looking back over a game, and playing on from a position in it.

mod practice;
mod view;

pub use practice::PracticeKind;

use super::{Advice, Screen};
use crate::{Feedback, Library, Lineup, Person, view::View};
use noughts_protocol::{Answer, Judgement, Note, Question, Review as Verdict, Summary};
use noughts_rules::{EarlyEnd, Game, Point, text::Link};
use practice::Practice;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Review {
    /// The game as it was played, with its cursor at the step in view.
    game: Game,
    lineup: Lineup,
    early_end: Option<EarlyEnd>,
    /// Who practises, if nobody here played the game.
    learner: Person,
    /// The positions judged so far, last first, until the verdict is ready.
    judged: Vec<Judgement>,
    verdict: Option<Verdict>,
    /// It covers the review until Back.
    practice: Option<Practice>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewAction {
    Practise(PracticeKind),
    /// Holds "Show why", or lets it go on.
    Pause(bool),
}

impl Review {
    pub fn new(game: &Game, early_end: Option<EarlyEnd>, lineup: Lineup, learner: Person) -> Self {
        let mut game = game.clone();
        game.forget_undone();
        Self { game, lineup, early_end, learner, judged: Vec::new(), verdict: None, practice: None }
    }

    pub fn apply(&mut self, action: ReviewAction, feedback: &mut Feedback) {
        match (action, &mut self.practice) {
            (ReviewAction::Practise(kind), None) if self.verdict.is_some() => {
                self.practice = Some(Practice::new(kind, self));
                feedback.board_changed();
            }
            (ReviewAction::Pause(paused), Some(practice)) => practice.pause(paused),
            _ => {}
        }
    }

    pub fn is_practising(&self) -> bool {
        self.practice.is_some()
    }

    pub fn end_practice(&mut self) {
        self.practice = None;
    }

    /// One for each position from the start of the game, once they are all ready.
    pub fn judgements(&self) -> &[Judgement] {
        self.verdict.as_ref().map_or(&[], |verdict| &verdict.judgements)
    }

    /// How many of the game's moves are shown.
    fn shown(&self) -> usize {
        self.game.moves().len()
    }

    fn is_at_end(&self) -> bool {
        self.shown() == self.game.history().len()
    }

    /// The position after this many moves.
    fn judgement(&self, moves: usize) -> Option<Judgement> {
        self.judgements().get(moves).copied()
    }

    /// The note on the last move on the board.
    fn note(&self) -> Option<Note> {
        self.verdict.as_ref()?.notes.get(self.shown().checked_sub(1)?).copied()
    }

    /// The deciding mistake, while it is the last move on the board.
    fn mistake(&self) -> Option<Point> {
        let verdict = self.verdict.as_ref()?;
        let is_shown = verdict.summary == Summary::Decided && verdict.opens_at == self.shown();
        self.game.moves().last().copied().filter(|_| is_shown)
    }

    /// The move to prefer to the last one on the board, if that one was flawed.
    fn better(&self) -> Option<Point> {
        self.note().filter(|&note| note != Note::Plain)?;
        self.judgement(self.shown() - 1)?.best
    }
}

impl Screen for Review {
    fn game(&self) -> &Game {
        self.practice.as_ref().map_or(&self.game, Practice::game)
    }

    fn view(&self, library: &Library, feedback: &Feedback) -> View {
        let mut view = match &self.practice {
            Some(practice) => practice.view(library, feedback),
            None => view::of(self, library, feedback),
        };
        view.facing = view::facing(self).filter(|_| library.settings().table);
        view
    }

    fn play(&mut self, point: Point, _: &mut Library, feedback: &mut Feedback) {
        if let Some(practice) =
            self.practice.as_mut().filter(|practice| practice.is_learners_turn())
        {
            practice.play(point, feedback);
        }
    }

    fn undo(&mut self, _: &mut Library, feedback: &mut Feedback) {
        if let Some(practice) = &mut self.practice {
            practice.undo(feedback);
        }
    }

    fn step(&mut self, moves: usize, feedback: &mut Feedback) {
        if self.verdict.is_some() && !self.is_practising() {
            self.game = self.game.at(moves);
            feedback.board_changed();
        }
    }

    fn question(&self, seed: u64) -> Option<Question> {
        match &self.practice {
            Some(practice) => practice.question(seed),
            None => self
                .verdict
                .is_none()
                .then(|| Question::Review(self.game.clone(), self.judged.clone())),
        }
    }

    fn receive(&mut self, _: &Question, answer: Answer, _: &mut Library, feedback: &mut Feedback) {
        match (answer, &mut self.practice) {
            (Answer::Move(point), Some(practice)) => practice.play(point, feedback),
            (Answer::Judgement(judgement), _) => self.judged.push(judgement),
            (Answer::Review(verdict), _) => {
                self.game = self.game.at(verdict.opens_at);
                (self.judged, self.verdict) = (Vec::new(), Some(verdict));
                feedback.board_changed();
            }
            _ => {}
        }
    }

    fn advice(&self, _: &Library) -> Advice {
        let may_move = self.practice.as_ref().is_some_and(Practice::is_learners_turn);
        if may_move { Advice::HintsAndValues } else { Advice::None }
    }

    fn is_spectating(&self) -> bool {
        self.practice.as_ref().is_some_and(|practice| practice.lineup().has_two_computers())
    }

    fn link_text(&self) -> String {
        let lineup = self.practice.as_ref().map_or(&self.lineup, Practice::lineup);
        let early_end = self.early_end.filter(|_| self.is_at_end() && !self.is_practising());
        Link { game: self.game().clone(), levels: lineup.levels(), early_end }.to_string()
    }
}
