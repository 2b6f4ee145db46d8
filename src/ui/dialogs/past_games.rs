use crate::ui::{
    store::Store,
    widgets::{button, fixed},
    words,
};
use leptos::prelude::*;
use noughts::state::{Action, Round};

pub fn body(store: Store) -> Vec<AnyView> {
    let state = store.peek();
    let entry = |round: &Round| {
        let id = round.id;
        button(words::past_game(&state, round), move || store.close_and_send(Action::Reopen(id)))
            .class("entry")
            .view()
    };
    let mut body = Vec::new();
    for (heading, finished) in [("Finished", true), ("Unfinished", false)] {
        let is_listed = |round: &&Round| {
            round.outcome().is_some() == finished && (finished || round.id != state.desk.round.id)
        };
        let entries: Vec<_> =
            state.record.ledger.rounds().iter().filter(is_listed).map(entry).collect();
        if !entries.is_empty() {
            body.push(fixed("h3", "", heading));
            body.extend(entries);
        }
    }
    body.push(fixed(
        "p",
        "aside",
        "Your last 100 finished games are kept here, newest first, on this device only.",
    ));
    body
}
