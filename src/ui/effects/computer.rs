//! Carries the state's question to the worker, and the answer back as an action.

use crate::{
    browser::{clock, worker::WorkerClient},
    ui::store::Store,
};
use leptos::prelude::*;
use noughts_protocol::{Answer, Question};
use noughts_state::{Action, State};
use std::{rc::Rc, time::Duration};

/// A reply any quicker is hard to follow.
const SHORTEST_TURN_MS: u64 = 330;

pub fn connect(store: Store) {
    let asked_at = StoredValue::new(0);
    let client = WorkerClient::new(Rc::new(move |question, answer| {
        let shortest = match answer {
            // With nobody playing, each move needs time to be read.
            Some(Answer::Move(_)) if store.peek(State::is_spectating) => 2 * SHORTEST_TURN_MS,
            Some(Answer::Move(_) | Answer::Defence(..) | Answer::Swap2(_)) => SHORTEST_TURN_MS,
            _ => 0,
        };
        // On a clock, it shows its move as soon as its share of the time is up.
        let shortest = if let Question::TimedMove(.., ms) = question {
            shortest.min(ms.into())
        } else {
            shortest
        };
        let wait = shortest.saturating_sub(clock::now().saturating_sub(asked_at.get_value()));
        set_timeout(
            move || store.send(Action::answer(question, answer)),
            Duration::from_millis(wait),
        );
    }));
    let (question, early) = (store.memo(State::question), client.clone());
    Effect::new(move || {
        asked_at.set_value(clock::now());
        client.ask(question.get());
    });
    // Loaded once the page is up, and before it is needed: by then this release may be gone.
    set_timeout(move || early.start(), Duration::from_millis(50));
}
