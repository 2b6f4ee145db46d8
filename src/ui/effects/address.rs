//! Opens links, and makes the browser's Back close a dialog or a lesson before it leaves the site.
//!
//! Each thing that is open needs an entry in the browser's history, so entries are numbered. Closing
//! by a button leaves its entry spare: going back from a script races with the next tap.

use crate::{
    browser::{address, clock},
    ui::store::Store,
};
use leptos::{ev, prelude::*};
use noughts_state::{Action, Alert, Destination, saving::Saver};

pub fn follow(store: Store) {
    let entry = StoredValue::new(address::entry_number().unwrap_or(0));
    address::number_entry(entry.get_value());
    let has_link = RwSignal::new(address::fragment().is_some());
    forget_opened_links(store, has_link);

    let add_entries = move |depth: usize| {
        while entry.get_value() < depth {
            *entry.write_value() += 1;
            address::push_entry(entry.get_value());
        }
    };
    let depth = store.memo(|state| state.depth());
    Effect::new(move || add_entries(depth.get()));

    window_event_listener(ev::popstate, move |_| {
        let from = entry.get_value();
        let Some(to) = address::entry_number() else {
            entry.set_value(from + 1);
            address::number_entry(from + 1);
            if let Some(text) = address::fragment() {
                store.send(Destination::Link(text, clock::today()));
                has_link.set(true);
            }
            return;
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

/// Drops a link from the address once it has opened, so that a reload keeps the moves made since.
fn forget_opened_links(store: Store, has_link: RwSignal<bool>) {
    // A change of address would cancel the reopening that a newer link needs.
    let is_loading =
        store.memo(|state| state.is_loading() || state.link_for_new_release().is_some());
    Effect::new(move || {
        if !has_link.get() || is_loading.get() {
            return;
        }
        has_link.update_untracked(|has_link| *has_link = false);
        let is_refusal = |alert: &Alert| matches!(alert, Alert::BadLink(_) | Alert::BadRoomLink(_));
        // With nothing saved, the link is all that a reload could bring back.
        if store.saver(Saver::survives_a_reload)
            || store.peek(|state| state.feedback().alerts.iter().any(is_refusal))
        {
            address::clear_fragment();
        }
    });
}
