//! A plain minimax on the public rules: the yardstick for the engine and the coach.

use super::after;
use noughts_rules::{Game, Point, Position, Value};
use std::collections::HashMap;

/// The value for the side to move, and the plies to the end of a win or loss with best play.
pub type Verdict = (Value, u16);

#[derive(Default)]
pub struct Minimax(HashMap<Position, Verdict>);

impl Minimax {
    pub fn of(&mut self, game: &Game) -> Verdict {
        self.within(game.position(), usize::MAX).unwrap()
    }

    pub fn of_move(&mut self, game: &Game, point: Point) -> Verdict {
        for_mover(self.of(&after(game, point)))
    }

    /// Gives up once it holds `most` positions.
    pub fn within(&mut self, position: &Position, most: usize) -> Option<Verdict> {
        if let Some(outcome) = position.outcome() {
            return Some((outcome.value_for(position.to_play()), 0));
        }
        if let Some(&known) = self.0.get(position) {
            return Some(known);
        }
        if self.0.len() >= most {
            return None;
        }
        let of_move = |point| self.within(&position.after(point)?, most).map(for_mover);
        let verdicts: Vec<_> = position.legal_moves().map(of_move).collect::<Option<_>>()?;
        let preference = |&(value, plies): &Verdict| {
            (value, if value == Value::Win { -i32::from(plies) } else { plies.into() })
        };
        let verdict = verdicts.into_iter().max_by_key(preference).unwrap();
        self.0.insert(position.clone(), verdict);
        Some(verdict)
    }
}

/// The verdict on a move, from that on the position after it.
fn for_mover(verdict: Verdict) -> Verdict {
    match verdict {
        (Value::Draw, _) => (Value::Draw, 0),
        (value, plies) => (value.flipped(), plies + 1),
    }
}
