//! The one signal that holds the game, and the one way to change it.

use super::load::Saved;
use crate::browser::{clock, database::IndexedDb, storage::WebStorage};
use leptos::{
    prelude::*,
    reactive::graph::{Subscriber, ToAnySubscriber},
    task::spawn_local,
};
use noughts_state::{
    Action, Settings, State,
    saving::{BackupJob, Saver},
    view::View,
};

/// A small `Copy` handle, which any component can have from [`use_store`].
#[derive(Clone, Copy)]
pub struct Store {
    state: RwSignal<State>,
    /// What the state looks like. It is worked out once for each change, for all components.
    view: Memo<View>,
    saver: StoredValue<Saver<WebStorage>>,
}

/// The store that `App` provides.
pub fn use_store() -> Store {
    expect_context()
}

impl Store {
    pub fn new(Saved(saver, state): Saved) -> Self {
        let state = RwSignal::new(state);
        let store = Self {
            state,
            view: Memo::new(move |_| state.read().view()),
            saver: StoredValue::new(saver),
        };
        store.visit_database();
        store
    }

    /// Applies an action, and saves the result.
    pub fn send(self, action: impl Into<Action>) {
        let action = action.into();
        self.update(|saver, state| saver.apply(state, action));
    }

    /// A callback that sends this action.
    pub fn sender(self, action: impl Into<Action>) -> Callback<()> {
        let action = action.into();
        Callback::new(move |()| self.send(action.clone()))
    }

    /// Changes some of the settings.
    pub fn configure(self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.peek(|state| state.library().settings());
        change(&mut settings);
        self.send(Action::Configure(settings));
    }

    /// One part of the view. Whatever reads it wakes only when that part changes.
    pub fn view_memo<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&View) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        memo(Box::new(move || self.view.with(&part)))
    }

    /// Draws a part of the view that only some screens have, for as long as it is there.
    pub fn when_shown<T, V>(
        self,
        part: fn(&View) -> Option<T>,
        draw: fn(Memo<T>) -> V,
    ) -> impl IntoView
    where
        T: Clone + PartialEq + Send + Sync + 'static,
        V: IntoView + 'static,
    {
        let part = self.view_memo(part);
        let is_shown = Memo::new(move |_| part.read().is_some());
        move || {
            let first = is_shown.get().then(|| part.get_untracked()).flatten();
            first.map(|first| draw(latest(part, first)))
        }
    }

    /// A memo of anything else in the state, which dialogs and effects need.
    pub fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        derive: impl Fn(&State) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        memo(Box::new(move || self.state.with(&derive)))
    }

    /// Reads the state without subscribing to it, for event handlers.
    pub fn peek<T>(self, read: impl FnOnce(&State) -> T) -> T {
        self.state.with_untracked(read)
    }

    /// Makes the running effect run again after every action.
    pub fn track(self) {
        self.state.track();
    }

    /// Takes in what other tabs have saved, and tries again whatever could not be saved.
    pub fn refresh(self) {
        self.saver.update_value(Saver::refresh);
        self.visit_database();
    }

    pub fn saver<T>(self, read: impl FnOnce(&Saver<WebStorage>) -> T) -> T {
        self.saver.with_value(read)
    }

    /// For writing or restoring a backup.
    pub fn backup_job(self) -> BackupJob {
        self.saver.read_value().backup_job(&mut self.state.write_untracked())
    }

    fn update(self, change: impl FnOnce(&mut Saver<WebStorage>, &mut State)) {
        self.state.update(|state| {
            state.set_time(clock::now());
            change(&mut self.saver.write_value(), state);
        });
        self.visit_database();
    }

    /// The database is asynchronous, so it catches up behind the game. No move waits for it.
    fn visit_database(self) {
        let job = self.saver.write_value().next_job(&mut self.state.write_untracked());
        if let Some(job) = job {
            spawn_local(async move {
                let report = job.run(&IndexedDb).await;
                self.update(|saver, state| saver.finish(state, report));
            });
        }
    }
}

/// Follows a value that may go away. What is on its way out may still run once, and then sees the
/// last value.
pub fn latest<T: Clone + PartialEq + Send + Sync + 'static>(
    part: Memo<Option<T>>,
    first: T,
) -> Memo<T> {
    Memo::new(move |last| part.get().unwrap_or_else(|| last.unwrap_or(&first).clone()))
}

/// Boxed, so that this is compiled once for each type of value and not for each closure.
fn memo<T: PartialEq + Send + Sync + 'static>(derive: Box<dyn Fn() -> T + Send + Sync>) -> Memo<T> {
    let memo = ArcMemo::new(move |_| derive());
    // A signal goes on listing readers that were dropped, and the state's signal lives as long as
    // the page. So each memo unsubscribes itself.
    let (reader, alive) = (memo.to_any_subscriber(), memo.clone());
    on_cleanup(move || alive.clear_sources(&reader));
    memo.into()
}
