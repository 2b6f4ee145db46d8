//! The review screen: looking back over a game, and playing on from a position in it.

mod practice;
mod story;
mod view;
mod why;

use super::{Advice, Screen};
use crate::{Feedback, Library, Lineup, Person, Record, view::View};
use noughts_protocol::{Answer, Hint, Judgement, Note, Question, Review, Summary};
use noughts_rules::{EarlyEnd, Game, Point, text::Link};
use practice::Practice;
use serde::{Deserialize, Serialize};
use why::Why;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct ReviewScreen {
    /// The game as it was played, with its cursor at the step in view.
    game: Game,
    /// Its record as it was then, since a room may go on to another game meanwhile.
    record: Record,
    lineup: Lineup,
    early_end: Option<EarlyEnd>,
    /// Who practises, if nobody here played the game.
    learner: Person,
    /// The positions judged so far, last first, until the verdict is ready.
    judged: Vec<Judgement>,
    verdict: Option<Review>,
    /// It covers the review until Back.
    detour: Option<Detour>,
}

/// A way of going on from a position of the review, on a board of its own.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Detour {
    Practice(Practice),
    Why(Why),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewAction {
    /// Goes back to a move of the person's own, to play on against the computer.
    Practise,
    /// Starts to show the win that was allowed or missed.
    ShowWhy,
    /// Shows one more move of that win.
    NextStep,
}

impl ReviewScreen {
    pub fn new(
        game: &Game,
        record: Record,
        early_end: Option<EarlyEnd>,
        lineup: Lineup,
        learner: Person,
    ) -> Self {
        let mut game = game.clone();
        game.forget_undone();
        Self {
            game,
            record,
            lineup,
            early_end,
            learner,
            judged: Vec::new(),
            verdict: None,
            detour: None,
        }
    }

    pub fn apply(&mut self, action: ReviewAction, feedback: &mut Feedback) {
        match (action, &mut self.detour) {
            (ReviewAction::Practise, None) if self.verdict.is_some() => {
                self.detour = Some(Detour::Practice(Practice::new(self)));
            }
            (ReviewAction::ShowWhy, None) => self.detour = Why::new(self).map(Detour::Why),
            (ReviewAction::NextStep, Some(Detour::Why(why))) => why.advance(),
            _ => return,
        }
        feedback.board_changed();
    }

    pub fn record_and_lineup(&self) -> (&Record, Lineup) {
        (&self.record, self.lineup.clone())
    }

    pub fn is_on_detour(&self) -> bool {
        self.detour.is_some()
    }

    pub fn end_detour(&mut self) {
        self.detour = None;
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
    fn better(&self) -> Option<&Hint> {
        self.verdict.as_ref()?.better.get(self.shown().checked_sub(1)?)?.as_ref()
    }

    fn practice(&self) -> Option<&Practice> {
        if let Some(Detour::Practice(practice)) = &self.detour { Some(practice) } else { None }
    }
}

impl Screen for ReviewScreen {
    fn game(&self) -> &Game {
        match &self.detour {
            Some(Detour::Practice(practice)) => practice.game(),
            Some(Detour::Why(why)) => why.game(),
            None => &self.game,
        }
    }

    fn view(&self, library: &Library, feedback: &Feedback) -> View {
        let mut view = match &self.detour {
            Some(Detour::Practice(practice)) => practice.view(library, feedback),
            Some(Detour::Why(why)) => why.view(&self.lineup, library, feedback),
            None => view::of(self, library, feedback),
        };
        view.facing = view::facing(self).filter(|_| library.settings().table);
        view
    }

    fn play(&mut self, point: Point, _: &mut Library, feedback: &mut Feedback) {
        if let Some(Detour::Practice(practice)) = &mut self.detour
            && practice.is_learners_turn()
        {
            practice.play(point, feedback);
        }
    }

    fn undo(&mut self, _: &mut Library, feedback: &mut Feedback) {
        match &mut self.detour {
            Some(Detour::Practice(practice)) => practice.undo(feedback),
            Some(Detour::Why(why)) => why.undo(feedback),
            None => {}
        }
    }

    fn step(&mut self, moves: usize, feedback: &mut Feedback) {
        if self.verdict.is_some() && !self.is_on_detour() {
            self.game = self.game.at(moves);
            feedback.board_changed();
        }
    }

    fn question(&self, seed: u64) -> Option<Question> {
        match &self.detour {
            Some(Detour::Practice(practice)) => practice.question(seed),
            Some(Detour::Why(why)) => why.question(),
            None => self
                .verdict
                .is_none()
                .then(|| Question::Review(self.game.clone(), self.judged.clone())),
        }
    }

    fn receive(&mut self, _: &Question, answer: Answer, _: &mut Library, feedback: &mut Feedback) {
        match (answer, &mut self.detour) {
            (Answer::Move(point), Some(Detour::Practice(practice))) => {
                practice.play(point, feedback)
            }
            (Answer::Why(step), Some(Detour::Why(why))) => why.extend(step),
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
        let may_move = self.practice().is_some_and(Practice::is_learners_turn);
        if may_move { Advice::HintsAndValues } else { Advice::None }
    }

    fn link_text(&self) -> String {
        let lineup = self.practice().map_or(&self.lineup, Practice::lineup);
        let early_end = self.early_end.filter(|_| self.is_at_end() && !self.is_on_detour());
        Link { game: self.game().clone(), levels: lineup.levels(), early_end }.to_string()
    }
}
