//! Hears other tabs, and asks the browser to keep what is saved.

use crate::{
    browser::storage::{self, WebStorage},
    ui::store::Store,
};
use leptos::{ev, prelude::*};
use noughts_state::{Dialog, Saver};

pub fn follow(store: Store) {
    // An event with no key means that storage was cleared.
    window_event_listener(ev::storage, move |event| {
        if event.key().is_none_or(|key| Saver::<WebStorage>::watches(&key)) {
            store.refresh();
        }
    });

    // Firefox puts the question to the player, so it waits until there is something to lose.
    let is_worth_keeping = store.memo(|state| {
        state.tab.record.finished_in.is_some() || state.tab.dialog == Some(Dialog::Settings)
    });
    Effect::new(move |has_asked: Option<bool>| {
        has_asked == Some(true) || is_worth_keeping.get().then(storage::ask_to_persist).is_some()
    });
}
