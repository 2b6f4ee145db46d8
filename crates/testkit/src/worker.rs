//! The worker without a browser: every message goes through its wire form, on a clock that counts work.

use noughts_engine::{Engine, coach};
use noughts_protocol::{Answer, Hint, Question, Review};
use noughts_rules::Game;
use std::cell::Cell;

pub struct Worker(Engine);

impl Default for Worker {
    fn default() -> Self {
        Self::new()
    }
}

impl Worker {
    pub fn new() -> Self {
        Self(Engine::new(16 << 20))
    }

    pub fn ask(&mut self, question: &Question) -> Answer {
        let now = Cell::new(0.0);
        let question = serde_json::from_str(&serde_json::to_string(question).unwrap()).unwrap();
        let answer =
            coach::answer(&mut self.0, &question, &|| now.replace(now.get() + 0.5)).unwrap();
        serde_json::from_str(&serde_json::to_string(&answer).unwrap()).unwrap()
    }

    pub fn hint(&mut self, game: &Game) -> Hint {
        let Answer::Hint(hint) = self.ask(&Question::Hint(game.clone())) else { panic!() };
        hint
    }

    pub fn review(&mut self, game: &Game) -> Review {
        let mut judged = Vec::new();
        loop {
            match self.ask(&Question::Review(game.clone(), judged.clone())) {
                Answer::Judgement(judgement) => judged.push(judgement),
                Answer::Review(review) => return review,
                other => panic!("{other:?}"),
            }
        }
    }
}
