//! Carries the state's question to the worker, and the answer back as an action.

use super::store::Store;
use crate::browser::worker::WorkerClient;
use leptos::prelude::*;
use noughts::{
    advice::Answer,
    state::{Action, State},
};
use std::{rc::Rc, time::Duration};

/// A reply any quicker is hard to follow.
const SHORTEST_TURN_MS: f64 = 330.0;

pub fn connect(store: Store) {
    let asked_at = StoredValue::new(0.0);
    let client = WorkerClient::new(Rc::new(move |question, answer| {
        let wait = match answer {
            Some(Answer::Move(_) | Answer::Defence(..)) => {
                // With nobody playing, each move needs time to be read.
                let shortest =
                    SHORTEST_TURN_MS * if store.peek().is_spectating() { 2.0 } else { 1.0 };
                shortest - (js_sys::Date::now() - asked_at.get_value()).max(0.0)
            }
            _ => 0.0,
        };
        let wait = Duration::from_millis(wait as u64);
        set_timeout(move || store.send(Action::Answer(question, answer)), wait);
    }));
    let question = store.memo(State::question);
    let early = client.clone();
    Effect::new(move || {
        asked_at.set_value(js_sys::Date::now());
        client.ask(question.get());
    });
    // Loaded once the page has painted, and before it is needed: by then this release may be gone.
    request_animation_frame(move || set_timeout(move || early.start(), Duration::ZERO));
}
