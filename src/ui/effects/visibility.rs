//! Tells the state whether the page can be seen, since the clocks stop while it cannot.

use crate::ui::store::Store;
use leptos::{ev, prelude::*};
use noughts_state::Action;

pub fn follow(store: Store) {
    let report = move || store.send(Action::Visible(!document().hidden()));
    report();
    window_event_listener(ev::visibilitychange, move |_| report());
    // Some browsers say only this before a reload.
    window_event_listener(ev::pagehide, move |_| store.send(Action::Visible(false)));
    window_event_listener(ev::pageshow, move |_| report());
}
