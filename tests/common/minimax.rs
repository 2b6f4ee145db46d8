//! A plain minimax on the public rules: the yardstick for the engine and the coach.

use super::after;
use noughts::{Game, Outcome, Point, Position, rules::Value};
use std::collections::HashMap;

/// The value for the side to move, and the plies to the end of a win or loss with best play.
pub type Verdict = (Value, u16);

#[derive(Default)]
pub struct Minimax(HashMap<Position, Verdict>);

impl Minimax {
    pub fn of(&mut self, game: &Game) -> Verdict {
        if let Some(&known) = self.0.get(game.position()) {
            return known;
        }
        let verdict = match game.position().outcome() {
            Some(Outcome::Draw) => (Value::Draw, 0),
            Some(Outcome::Won(_)) => (Value::Loss, 0),
            None => {
                let verdicts = game.position().legal_moves().map(|point| self.of_move(game, point));
                let preference = |&(value, plies): &Verdict| {
                    (value, if value == Value::Win { -i32::from(plies) } else { plies.into() })
                };
                verdicts.max_by_key(preference).unwrap()
            }
        };
        self.0.insert(game.position().clone(), verdict);
        verdict
    }

    pub fn of_move(&mut self, game: &Game, point: Point) -> Verdict {
        match self.of(&after(game, point)) {
            (Value::Draw, _) => (Value::Draw, 0),
            (value, plies) => (value.flipped(), plies + 1),
        }
    }
}
