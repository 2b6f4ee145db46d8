//! Reopens the page in the latest release, when a friend's link or message needs that.

use crate::{browser::address, ui::store::Store};
use leptos::prelude::*;
use noughts_state::{Action, Alert, Rejection, saving::Saver};

pub fn follow(store: Store) {
    let link = store.memo(|state| state.link_for_new_release().map(str::to_owned));
    Effect::new(move || match link.get() {
        Some(link) if store.saver(Saver::survives_a_reload) => address::reopen_past_caches(&link),
        // With nothing saved, the page would not know that it had tried already.
        Some(_) => store.send(Action::Raise(Alert::BadRoomLink(Rejection::Newer))),
        None => {}
    });
}
