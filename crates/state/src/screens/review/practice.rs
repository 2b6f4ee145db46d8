//! Playing on from a position in a review, against Best.

use super::{Review, ReviewAction};
use crate::{
    Action, Feedback, Library, Lineup, Seat,
    view::{Available, Glyph, Panel, Step, View},
    words::{coach, moves, names, say},
};
use noughts_protocol::Question;
use noughts_rules::{ByPlayer, Game, Level, Player, Point, Strength, Value};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Practice {
    game: Game,
    lineup: Lineup,
    /// The number of moves that it began from.
    start: usize,
    /// The learner's position was lost already there.
    began_lost: bool,
    is_paused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeKind {
    /// The computer plays both sides, to show the win that was allowed or missed.
    ShowWhy,
    /// The person goes back to a move of their own, and plays on against the computer.
    TryAgain,
}

impl Practice {
    pub fn new(kind: PracticeKind, review: &Review) -> Self {
        let played = &review.lineup;
        let lone_person =
            played.seats.find(|seat| seat.person().is_some()).filter(|_| !played.is_hot_seat());
        let side = lone_person.unwrap_or(review.game.side_after(review.shown().saturating_sub(1)));
        let mut seats = ByPlayer::from_fn(|_| Seat::Computer(Level::Best));
        let game = match kind {
            PracticeKind::ShowWhy => with_missed_win(review),
            PracticeKind::TryAgain => {
                seats[side] =
                    Seat::Person(played[side].person().unwrap_or(&review.learner).clone());
                at_own_turn(review, side)
            }
        };
        let start = game.moves().len();
        let losing = if game.side_after(start) == side { Value::Loss } else { Value::Win };
        let began_lost = review.judgement(start).is_some_and(|judged| judged.value == Some(losing));
        Self { game, lineup: Lineup { seats, ..*played }, start, began_lost, is_paused: false }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    pub fn is_learners_turn(&self) -> bool {
        self.turn().is_some() && self.turn() == self.learner()
    }

    pub fn pause(&mut self, paused: bool) {
        self.is_paused = paused && self.learner().is_none();
    }

    pub fn play(&mut self, point: Point, feedback: &mut Feedback) {
        let point = self.game.position().target(point);
        feedback.tried(point, self.game.play(point));
    }

    pub fn undo(&mut self, feedback: &mut Feedback) {
        if let Some(moves) = self.undo_target() {
            self.game = self.game.at(moves);
            feedback.board_changed();
        }
    }

    pub fn question(&self, seed: u64) -> Option<Question> {
        let level = self.lineup[self.turn()?].level().filter(|_| !self.is_paused)?;
        Some(Question::Move(self.game.clone(), Strength::of(level, self.game.ruleset()), seed))
    }

    pub fn view(&self, library: &Library, feedback: &Feedback) -> View {
        let mut view =
            View::new(&self.game, library.settings(), Panel::Title(say!("title-show-why")));
        let is_thinking = self.question(0).is_some() && !feedback.has_worker_failed();
        view.seat(&self.lineup, self.turn(), is_thinking);
        view.board.takes_moves = self.is_learners_turn();
        let mut remark = None;
        if let Some(learner) = self.learner() {
            let side = names::side(learner, view.board.stones);
            view.panel = Panel::Title(say!("title-practice", side = side, number = self.start + 1));
            remark = match (self.game.moves().len() == self.start, self.began_lost) {
                (true, true) => Some(say!("practice-lost")),
                (true, false) => Some(say!("practice")),
                (false, _) => coach::on_values(&self.game, feedback),
            };
        } else {
            view.status.headline = moves::standing(&view.board);
            view.next_steps
                .extend(self.turn().map(|_| Step::pause(self.is_paused, ReviewAction::Pause)));
        }
        view.status.remark = moves::with_rules(&view.board, remark);
        view.next_steps.push(Step::new(say!("back-to-moves"), Glyph::Left, Action::Back));
        view.available =
            Available { undo: self.undo_target().is_some(), hint: self.is_learners_turn() };
        view
    }

    fn turn(&self) -> Option<Player> {
        let position = self.game.position();
        position.outcome().is_none().then(|| position.to_play())
    }

    /// The person's mark, unless they only watch.
    fn learner(&self) -> Option<Player> {
        self.lineup.seats.find(|seat| seat.person().is_some())
    }

    /// Undo goes back to the learner's turn, but not past the start.
    fn undo_target(&self) -> Option<usize> {
        let learner = self.learner()?;
        (self.start..self.game.moves().len())
            .rev()
            .find(|&moves| self.game.side_after(moves) == learner)
    }
}

/// The position in view, with the winning move in place of one that passed it over.
fn with_missed_win(review: &Review) -> Game {
    let handed_over =
        review.judgement(review.shown()).is_some_and(|judged| judged.value == Some(Value::Win));
    let mut game = review.game.at(review.shown().saturating_sub(1));
    match review.better() {
        Some(better) if !handed_over && game.play(better).is_ok() => game,
        _ => review.game.clone(),
    }
}

/// The learner's latest turn that left them a choice.
fn at_own_turn(review: &Review, learner: Player) -> Game {
    let turns =
        (0..=review.shown()).rev().filter(|&moves| review.game.side_after(moves) == learner);
    let has_choice = |game: &Game| game.position().legal_moves().nth(1).is_some();
    turns.map(|moves| review.game.at(moves)).find(has_choice).unwrap_or_else(|| review.game.at(0))
}
