//! Starting up: the state that the page first shows.

use crate::browser::{self, address, clock, database::IndexedDb, relay, storage::WebStorage};
use noughts_state::{
    Destination, Locale, State,
    saving::{Saver, Visit},
};

/// What the page starts from.
pub struct Saved(pub(super) Saver<WebStorage>, pub(super) State);

/// Reads what was saved, and opens the link in the address if there is one.
pub async fn load() -> Saved {
    let visit = Visit {
        seed: browser::random_seed(),
        now: clock::now(),
        is_reload: address::was_reloaded(),
    };
    let (mut saver, mut state) =
        Saver::open(WebStorage::Local, WebStorage::Session, &IndexedDb, visit).await;
    state.set_locale(Locale { write: super::words::write, day: clock::day_of });
    state.set_has_relay(relay::address().is_some());
    if let Some(text) = address::fragment() {
        saver.apply(&mut state, Destination::Link(text, clock::today()).into());
    }
    while state.is_loading()
        && let Some(job) = saver.next_job(&mut state)
    {
        saver.finish(&mut state, job.run(&IndexedDb).await);
    }
    Saved(saver, state)
}
