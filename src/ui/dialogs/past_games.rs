use crate::ui::{
    node::{Node, fixed},
    store::Store,
    widgets::dialog_button,
    words,
};
use noughts::state::{Action, Round};

pub fn body(store: Store) -> Vec<Node> {
    let state = store.peek();
    let entry = |round: &Round| {
        dialog_button(
            store,
            "button.entry",
            &words::past_game(&state, round),
            Action::Reopen(round.id),
        )
    };
    let mut body = Vec::new();
    for (heading, finished) in [("Finished", true), ("Unfinished", false)] {
        let is_listed = |round: &&Round| {
            round.outcome().is_some() == finished
                && (finished || round.game != state.desk.round.game)
        };
        let entries: Vec<_> =
            state.record.ledger.rounds().iter().filter(is_listed).map(entry).collect();
        if !entries.is_empty() {
            body.push(fixed("h3", heading));
            body.extend(entries);
        }
    }
    body.push(fixed(
        "p.aside",
        "Your last 100 finished games are kept here, newest first, on this device only.",
    ));
    body
}
