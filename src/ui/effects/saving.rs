//! Hears other tabs, retries what could not be saved, and asks the browser to keep what is.

use crate::{
    browser::{database, storage},
    ui::store::Store,
};
use leptos::{ev, prelude::*};
use noughts_state::{
    Dialog,
    saving::{self, Saver},
};
use std::time::Duration;

const RETRY: Duration = Duration::from_secs(2);

pub fn follow(store: Store) {
    // A hidden tab may be frozen in the middle of a transaction, so it catches up when it is shown.
    let refresh = move || {
        if !document().hidden() {
            store.refresh();
        }
    };
    window_event_listener(ev::visibilitychange, move |_| refresh());
    window_event_listener(ev::pagehide, |_| database::release());
    // An event with no key means that storage was cleared.
    window_event_listener(ev::storage, move |event| {
        if event.key().is_none_or(|key| saving::is_news(&key)) {
            refresh();
        }
    });
    let retry = move || {
        if store.saver(Saver::is_failing) {
            refresh();
        }
    };
    set_interval(retry, RETRY);

    // Firefox puts the question to the player, so it waits until there is something to lose.
    let is_worth_keeping = store.memo(|state| {
        state.play().record().outcome().is_some()
            || state.far_away().is_some()
            || state.dialog() == Some(Dialog::Settings)
    });
    Effect::new(move |has_asked: Option<bool>| {
        has_asked == Some(true) || is_worth_keeping.get().then(storage::ask_to_persist).is_some()
    });
}
