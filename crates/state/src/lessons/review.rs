//! Looking back over a game.

use crate::{Mode, State};
use noughts_protocol::{Judgement, Note, Question, Review, Summary};
use noughts_rules::{Game, Player, Point};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reviewing {
    /// The game as it was played, with its cursor at the step in view.
    pub game: Game,
    /// Last position first, until the review is ready.
    pub judged: Vec<Judgement>,
    pub review: Option<Review>,
}

impl Reviewing {
    /// How many of the game's moves are shown.
    pub fn step(&self) -> usize {
        self.game.moves().len()
    }

    pub fn last_step(&self) -> usize {
        self.game.history().len()
    }

    /// The position after this many moves.
    pub fn judgement(&self, step: usize) -> Option<Judgement> {
        self.review.as_ref()?.judgements.get(step).copied()
    }

    /// The note on the last move on the board.
    pub fn note(&self) -> Option<Note> {
        self.review.as_ref()?.notes.get(self.step().checked_sub(1)?).copied()
    }

    /// The deciding mistake, while it is the last move on the board.
    pub fn mistake(&self) -> Option<Point> {
        let review = self.review.as_ref()?;
        let is_shown = review.summary == Summary::Decided && review.opens_at == self.step();
        self.game.moves().last().copied().filter(|_| is_shown)
    }

    /// The move to prefer to the last one on the board, if that one was flawed.
    pub fn better(&self) -> Option<Point> {
        self.note().filter(|&note| note != Note::Plain)?;
        self.judgement(self.step() - 1)?.best
    }

    pub(crate) fn question(&self) -> Option<Question> {
        self.review.is_none().then(|| Question::Review(self.game.clone(), self.judged.clone()))
    }
}

impl State {
    pub fn reviewing(&self) -> Option<&Reviewing> {
        if let Mode::Review(reviewing) = &self.tab.mode { Some(reviewing) } else { None }
    }

    /// A review of a game that is still going on is help, for both sides.
    pub fn can_review(&self) -> bool {
        let is_helped = Player::BOTH.into_iter().all(|side| self.allows_help(side));
        self.is_playing() && !self.game().moves().is_empty() && (is_helped || self.turn().is_none())
    }

    pub(crate) fn begin_review(&mut self) {
        if !self.can_review() {
            return;
        }
        // Playing the last move afresh drops those that Undo has taken back.
        let mut game = self.game().clone();
        if game.undo().is_some_and(|last| game.play(last).is_ok()) {
            self.enter(Mode::Review(Reviewing { game, judged: Vec::new(), review: None }));
        }
    }

    pub(crate) fn add_judgement(&mut self, judgement: Judgement) {
        if let Mode::Review(reviewing) = &mut self.tab.mode {
            reviewing.judged.push(judgement);
        }
    }

    pub(crate) fn show_review(&mut self, review: Review) {
        if let Mode::Review(reviewing) = &mut self.tab.mode {
            reviewing.game = reviewing.game.at(review.opens_at);
            (reviewing.judged, reviewing.review) = (Vec::new(), Some(review));
            self.board_changed();
        }
    }

    pub(crate) fn show_step(&mut self, step: usize) {
        self.follow(step, &[]);
        if let Mode::Review(reviewing @ Reviewing { review: Some(_), .. }) = &mut self.tab.mode {
            reviewing.game = reviewing.game.at(step);
            self.board_changed();
        }
    }
}
