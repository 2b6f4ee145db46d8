//! A review in progress. It works on a copy, so the game and the score stay as they are.

use super::{Round, State};
use crate::{
    advice::{Judgement, Note, Question, Review, Summary},
    rules::{Game, Level, Point, Seat},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Reviewing {
    /// The game as it was played.
    pub game: Game,
    /// What is on the board.
    pub round: Round,
    /// Last position first, until the review is ready.
    pub judged: Vec<Judgement>,
    pub review: Option<Review>,
    /// How many of the game's moves are shown, or were when the branch began.
    pub step: usize,
    pub branch: Option<Branch>,
}

/// Play that leaves the game as it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    /// The computer plays both sides, to show the win.
    Punishment,
    /// The player takes the shown move back, and plays on against the computer.
    Retry,
}

impl Reviewing {
    pub(super) fn question(&self) -> Option<Question> {
        self.review.is_none().then(|| Question::Review(self.game.clone(), self.judged.clone()))
    }

    /// The review, while the board shows one of the game's own positions.
    pub fn shown(&self) -> Option<&Review> {
        self.review.as_ref().filter(|_| self.branch.is_none())
    }

    /// The deciding mistake, while it is the last move on the board.
    pub fn mistake(&self) -> Option<Point> {
        let review = self
            .shown()
            .filter(|review| review.summary == Summary::Decided && review.opens_at == self.step)?;
        self.game.moves().get(review.opens_at - 1).copied()
    }

    /// The move to prefer to the last one on the board, if that one was flawed.
    pub fn better(&self) -> Option<Point> {
        self.note().filter(|&note| note != Note::Plain)?;
        self.shown()?.judgements[self.step - 1].best
    }

    /// The note on the last move on the board.
    pub fn note(&self) -> Option<Note> {
        self.shown()?.notes.get(self.step.checked_sub(1)?).copied()
    }
}

impl State {
    pub fn can_review(&self) -> bool {
        !self.is_in_lesson()
            && !self.game().moves().is_empty()
            && (self.allows_help() || self.round().outcome().is_some())
    }

    pub(super) fn begin_review(&mut self) {
        let round = self.desk.round.clone();
        let (game, step) = (round.game.clone(), round.game.moves().len());
        self.reviewing =
            Some(Reviewing { game, round, judged: Vec::new(), review: None, step, branch: None });
        self.board_changed();
    }

    pub(super) fn show_step(&mut self, step: usize) {
        let Some(reviewing) =
            self.reviewing.as_mut().filter(|reviewing| reviewing.review.is_some())
        else {
            return;
        };
        (reviewing.step, reviewing.branch) = (step.min(reviewing.game.moves().len()), None);
        reviewing.round =
            Round { game: reviewing.game.at(reviewing.step), ..self.desk.round.clone() };
        self.board_changed();
    }

    pub(super) fn branch(&mut self, branch: Branch) {
        let Some(reviewing) =
            self.reviewing.as_mut().filter(|reviewing| reviewing.shown().is_some())
        else {
            return;
        };
        let round = &mut reviewing.round;
        round.seats = [Seat::Computer(Level::Best); 2];
        if branch == Branch::Retry {
            round.game.undo();
            round.seats[round.person(round.game.position().to_play()) as usize] = Seat::Human;
        }
        reviewing.branch = Some(branch);
        self.board_changed();
    }
}
