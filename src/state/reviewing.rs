//! A review in progress. It works on a copy, so the game and the score stay as they are.

use super::{Round, State};
use crate::{
    protocol::{Judgement, Note, Question, Review, Summary},
    rules::{Game, Level, Player, Point, Seat, Value},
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
    /// The person's mark, if the game was against the computer.
    learner: Option<Player>,
}

/// Play that leaves the game as it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    /// The computer plays both sides, to show the win that was allowed or missed.
    Punishment,
    /// The player goes back to a move of their own, and plays on against the computer.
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

    /// The winning move that the last one passed over, unless that handed the opponent a win.
    fn missed_win(&self) -> Option<Point> {
        let thrown = self.shown()?.judgements[self.step].value == Some(Value::Win);
        self.better().filter(|_| !thrown)
    }

    /// Where practice starts, as a count of moves, and the player's mark in it.
    pub fn retry(&self) -> (usize, Player) {
        let before = self.step.saturating_sub(1);
        let side = self.learner.unwrap_or(Player::after(before));
        let mut start = if Player::after(before) == side { before } else { self.step };
        // A finished game, or one free cell, leaves nothing to try.
        while self.game.at(start).position().legal_moves().nth(1).is_none() {
            start -= 2;
        }
        (start, side)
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
        let learner = [Player::X, Player::O]
            .into_iter()
            .find(|&side| round.seat(side) == Seat::Human)
            .filter(|_| !round.has_two_humans());
        self.reviewing = Some(Reviewing {
            game,
            round,
            judged: Vec::new(),
            review: None,
            step,
            branch: None,
            learner,
        });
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
        let ((start, side), missed) = (reviewing.retry(), reviewing.missed_win());
        let round = &mut reviewing.round;
        round.seats = [Seat::Computer(Level::Best); 2];
        if branch == Branch::Retry {
            round.game = round.game.at(start);
            round.seats[round.person(side) as usize] = Seat::Human;
        } else if let Some(better) = missed {
            round.game.undo();
            let _ = round.game.play(better);
        }
        reviewing.branch = Some(branch);
        self.board_changed();
    }
}
