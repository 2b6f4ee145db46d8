//! Playing on from a position in a review, against Best.

use super::ReviewScreen;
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
    learner: Player,
    /// The number of moves that it began from.
    start: usize,
    prospect: Prospect,
}

/// What the learner has to hope for, where the practice begins.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Prospect {
    Open,
    /// It is lost here, but not at some earlier turn.
    LostEarlier,
    AlwaysLost,
}

impl Practice {
    pub fn new(review: &ReviewScreen) -> Self {
        let played = &review.lineup;
        let lone_person =
            played.seats.find(|seat| seat.person().is_some()).filter(|_| !played.is_hot_seat());
        let learner =
            lone_person.unwrap_or(review.game.side_after(review.shown().saturating_sub(1)));
        let mut seats = ByPlayer::from_fn(|_| Seat::Computer(Level::Best));
        seats[learner] = Seat::Person(played[learner].person().unwrap_or(&review.learner).clone());
        let game = at_own_turn(review, learner);
        let start = game.moves().len();
        let is_lost = |moves: usize| {
            let losing = if game.side_after(moves) == learner { Value::Loss } else { Value::Win };
            review.judgement(moves).is_some_and(|judged| judged.value == Some(losing))
        };
        let mut own_turns = (0..start).filter(|&moves| game.side_after(moves) == learner);
        let prospect = match is_lost(start) {
            false => Prospect::Open,
            true if own_turns.all(is_lost) => Prospect::AlwaysLost,
            true => Prospect::LostEarlier,
        };
        Self { game, lineup: Lineup { seats, ..*played }, learner, start, prospect }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    pub fn is_learners_turn(&self) -> bool {
        self.turn() == Some(self.learner)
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
        let is_computers_turn = self.turn() == Some(self.learner.other());
        is_computers_turn.then(|| Question::Move(self.game.clone(), Strength::BEST, seed))
    }

    pub fn view(&self, library: &Library, feedback: &Feedback) -> View {
        let settings = library.settings();
        let side = names::side(self.learner, settings.shows_stones(self.game.ruleset()));
        let title = say!("title-practice", side = side, number = self.start + 1);
        let mut view = View::new(&self.game, settings, Panel::Title(title));
        let is_thinking = self.question(0).is_some() && !feedback.has_worker_failed();
        view.seat(&self.lineup, self.turn(), is_thinking);
        view.board.takes_moves = self.is_learners_turn();
        let remark = match self.prospect {
            _ if self.game.moves().len() > self.start => coach::on_values(&self.game, feedback),
            Prospect::Open => Some(say!("practice")),
            Prospect::LostEarlier => Some(say!("practice-lost")),
            Prospect::AlwaysLost => Some(say!("practice-always-lost")),
        };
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

    /// Undo goes back to the learner's turn, but not past the start.
    fn undo_target(&self) -> Option<usize> {
        (self.start..self.game.moves().len())
            .rev()
            .find(|&moves| self.game.side_after(moves) == self.learner)
    }
}

/// The learner's latest turn that left them a choice.
fn at_own_turn(review: &ReviewScreen, learner: Player) -> Game {
    let turns =
        (0..=review.shown()).rev().filter(|&moves| review.game.side_after(moves) == learner);
    let has_choice = |game: &Game| game.position().legal_moves().nth(1).is_some();
    turns.map(|moves| review.game.at(moves)).find(has_choice).unwrap_or_else(|| review.game.at(0))
}
