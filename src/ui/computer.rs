//! Carries the state's question to the worker, and the answer back as an action.

use super::{node::effect, store::Store};
use crate::browser::{after, worker::WorkerClient};
use js_sys::Date;
use noughts::{
    protocol::Answer,
    state::{Action, State},
};
use std::{cell::Cell, rc::Rc};

/// A reply any quicker is hard to follow.
const SHORTEST_TURN_MS: f64 = 330.0;

pub fn connect(store: Store) {
    let asked_at = Rc::new(Cell::new(0.0));
    let since = asked_at.clone();
    let client = WorkerClient::new(Rc::new(move |question, answer| {
        let shortest = match answer {
            // With nobody playing, each move needs time to be read.
            Some(Answer::Move(_)) if store.peek().is_spectating() => 2.0 * SHORTEST_TURN_MS,
            Some(Answer::Move(_) | Answer::Defence(..)) => SHORTEST_TURN_MS,
            _ => 0.0,
        };
        let wait = shortest - (Date::now() - since.get()).max(0.0);
        after(wait as i32, Box::new(move || store.send(Action::Answer(question, answer))));
    }));
    let (question, early) = (store.memo(State::question), client.clone());
    effect(Box::new(move || {
        asked_at.set(Date::now());
        client.ask(question());
    }));
    // Loaded once the page is up, and before it is needed: by then this release may be gone.
    after(50, Box::new(move || early.start()));
}
