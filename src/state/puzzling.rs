//! A puzzle being tried, and the record of those solved.

use super::{Alert, Round, State};
use crate::{
    protocol::{Difficulty, Puzzle, Question},
    records::Link,
    rules::{ByPlayer, Level, Outcome, Player, Refusal, Seat},
};

/// Days since 1 January 1970, by the player's own calendar.
pub type Day = u32;

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub puzzle: Puzzle,
    /// Set for a daily puzzle.
    pub day: Option<Day>,
    pub round: Round,
    /// The computer's last reply leaves no win in time.
    pub refuted: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub easy: u32,
    pub medium: u32,
    pub hard: u32,
    /// The last daily puzzle solved, and how many days in a row end with it.
    pub last_daily: Day,
    pub streak: u32,
}

impl Attempt {
    pub fn solver(&self) -> Player {
        self.puzzle.game.position().to_play()
    }

    pub fn moves_left(&self) -> usize {
        let played = self.round.game.moves().len().saturating_sub(self.puzzle.game.moves().len());
        self.puzzle.moves.saturating_sub(played.div_ceil(2))
    }

    pub fn is_solved(&self) -> bool {
        self.round.outcome() == Some(Outcome::Won(self.solver()))
    }

    pub fn is_failed(&self) -> bool {
        self.refuted || (self.round.outcome().is_some() && !self.is_solved())
    }

    pub(super) fn question(&self) -> Option<Question> {
        (self.round.turn()? != self.solver())
            .then(|| Question::Defend(self.round.game.clone(), self.moves_left()))
    }
}

impl Progress {
    pub fn solved(mut self, difficulty: Difficulty) -> u32 {
        *self.count(difficulty)
    }

    fn count(&mut self, difficulty: Difficulty) -> &mut u32 {
        match difficulty {
            Difficulty::Starter | Difficulty::Easy => &mut self.easy,
            Difficulty::Medium => &mut self.medium,
            Difficulty::Hard => &mut self.hard,
        }
    }

    pub(super) fn credit(&mut self, attempt: &Attempt) {
        if let Some(day) = attempt.day {
            if day <= self.last_daily {
                return;
            }
            self.streak =
                if day - 1 == self.last_daily { self.streak.saturating_add(1) } else { 1 };
            self.last_daily = day;
        }
        let count = self.count(attempt.puzzle.difficulty());
        *count = count.saturating_add(1);
    }
}

impl State {
    pub(super) fn order_daily(&mut self, day: Day) {
        self.order_puzzle(Question::Daily(day), Some(day));
    }

    pub(super) fn order_puzzle(&mut self, question: Question, day: Option<Day>) {
        self.board_changed();
        self.ordered = Some((question, day));
    }

    pub(super) fn begin_puzzle(&mut self, puzzle: Option<Puzzle>, day: Option<Day>) {
        self.board_changed();
        let Some(puzzle) = puzzle else {
            return self.alerts.push(Alert::BadLink(Refusal::NoGame.into()));
        };
        let mut seats = ByPlayer::from_fn(|_| Seat::Computer(Level::Best));
        seats[puzzle.game.position().to_play()] = Seat::Human;
        let round = Round::from_link(0, Link { game: puzzle.game.clone(), seats });
        (self.reviewing, self.desk.attempt) =
            (None, Some(Attempt { puzzle, day, round, refuted: false }));
    }
}
