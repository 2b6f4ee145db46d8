//! Playing on from a position in a review.

use super::Reviewing;
use crate::{Mode, State};
use noughts_rules::{Game, Player, Value};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Practice {
    pub kind: PracticeKind,
    pub game: Game,
    /// The number of moves that it began from.
    pub start: usize,
    /// The person's mark, if they play.
    pub learner: Player,
    pub(crate) paused: bool,
    /// The review to go back to.
    pub reviewing: Reviewing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PracticeKind {
    /// The computer plays both sides, to show the win that was allowed or missed.
    ShowWhy,
    /// The person goes back to a move of their own, and plays on against the computer.
    TryAgain,
}

impl Practice {
    /// Whether the learner's position was already lost where practice began.
    pub fn began_lost(&self) -> bool {
        let is_own_turn = self.game.side_after(self.start) == self.learner;
        let losing = if is_own_turn { Value::Loss } else { Value::Win };
        self.reviewing.judgement(self.start).is_some_and(|judged| judged.value == Some(losing))
    }
}

impl State {
    pub(crate) fn begin_practice(&mut self, kind: PracticeKind) {
        let Some(reviewing) = self.reviewing().filter(|reviewing| reviewing.review.is_some())
        else {
            return;
        };
        let seats = &self.tab.record.seats;
        let lone_person = seats.find(|entrant| entrant.person().is_some());
        let learner = lone_person
            .filter(|_| !self.tab.record.is_hot_seat())
            .unwrap_or(reviewing.game.side_after(reviewing.step().saturating_sub(1)));
        let game = match kind {
            PracticeKind::ShowWhy => with_missed_win(reviewing),
            PracticeKind::TryAgain => at_own_turn(reviewing, learner),
        };
        let (start, reviewing) = (game.moves().len(), reviewing.clone());
        self.enter(Mode::Practice(Practice {
            kind,
            game,
            start,
            learner,
            paused: false,
            reviewing,
        }));
    }
}

/// The position in view, with the winning move in place of one that passed it over.
fn with_missed_win(reviewing: &Reviewing) -> Game {
    let judged = reviewing.judgement(reviewing.step());
    let handed_over = judged.is_some_and(|judged| judged.value == Some(Value::Win));
    let mut game = reviewing.game.at(reviewing.step().saturating_sub(1));
    match reviewing.better() {
        Some(better) if !handed_over && game.play(better).is_ok() => game,
        _ => reviewing.game.clone(),
    }
}

/// The learner's latest turn that left them a choice.
fn at_own_turn(reviewing: &Reviewing, learner: Player) -> Game {
    let turns =
        (0..=reviewing.step()).rev().filter(|&moves| reviewing.game.side_after(moves) == learner);
    let mut games = turns.map(|moves| reviewing.game.at(moves));
    let has_choice = |game: &Game| game.position().legal_moves().nth(1).is_some();
    games.find(has_choice).unwrap_or_else(|| reviewing.game.at(0))
}
