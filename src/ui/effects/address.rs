//! Opens links, and makes the browser's Back close a dialog or a lesson before it leaves the site.
//!
//! Each thing that is open needs an entry in the browser's history, so entries are numbered. Closing
//! by a button leaves its entry spare: going back from a script races with the next tap.

use crate::{
    browser::{address, clock},
    ui::store::Store,
};
use leptos::{ev, prelude::*};
use noughts_state::{Action, Alert};

pub fn follow(store: Store) {
    let entry = StoredValue::new(address::entry_number().unwrap_or(0));
    address::number_entry(entry.get_value());
    open_link(store);

    let add_entries = move |depth: usize| {
        while entry.get_value() < depth {
            *entry.write_value() += 1;
            address::push_entry(entry.get_value());
        }
    };
    let depth = store.memo(|state| state.tab.depth());
    Effect::new(move || add_entries(depth.get()));

    window_event_listener(ev::popstate, move |_| {
        let from = entry.get_value();
        let Some(to) = address::entry_number() else {
            entry.set_value(from + 1);
            address::number_entry(from + 1);
            return open_link(store);
        };
        entry.set_value(to);
        if to < from && depth.get_untracked() == 0 {
            address::go_back();
        } else if to < from {
            store.send(Action::Back);
            add_entries(depth.get_untracked());
        }
    });
}

fn open_link(store: Store) {
    let Some(text) = address::fragment() else { return };
    store.send(Action::OpenLink(text, clock::today()));
    let is_refused =
        store.peek(|state| state.alerts.iter().any(|alert| matches!(alert, Alert::BadLink(_))));
    // With nothing saved, the link is all that a reload could bring back.
    if store.is_saving() || is_refused {
        address::clear_fragment();
    }
}
