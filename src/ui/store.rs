//! The one signal that holds the game, and the one way to change it.

use crate::browser::{self, clock, storage::WebStorage};
use leptos::{
    prelude::*,
    reactive::graph::{Subscriber, ToAnySubscriber},
};
use noughts_state::{Action, Saver, Settings, State};

#[derive(Clone, Copy)]
pub struct Store {
    state: RwSignal<State>,
    saver: StoredValue<Saver<WebStorage>>,
}

/// The store that `App` provides.
pub fn use_store() -> Store {
    expect_context()
}

impl Store {
    /// Restores what was saved.
    pub fn open() -> Self {
        let mut state = State::new(browser::random_seed());
        state.now = clock::now();
        let saver = Saver::open(WebStorage::Local, WebStorage::Session, &mut state);
        Self { state: RwSignal::new(state), saver: StoredValue::new(saver) }
    }

    /// Applies an action, and saves the result.
    pub fn send(self, action: Action) {
        self.update(|saver, state| saver.apply(state, action));
    }

    /// A callback that sends this action.
    pub fn sender(self, action: Action) -> Callback<()> {
        Callback::new(move |()| self.send(action.clone()))
    }

    /// Changes some of the settings.
    pub fn configure(self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.peek(|state| state.settings);
        change(&mut settings);
        self.send(Action::Configure(settings));
    }

    /// A value derived from the state. What depends on it wakes only when it changes.
    pub fn memo<T>(self, derive: impl Fn(&State) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.boxed_memo(Box::new(derive))
    }

    /// Boxed, so that this is compiled once for each type of value and not for each closure.
    fn boxed_memo<T>(self, derive: Box<dyn Fn(&State) -> T + Send + Sync>) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        let memo = ArcMemo::new(move |_| self.state.with(&derive));
        // A signal keeps its dropped readers listed, and this one outlives thousands of them.
        let (reader, alive) = (memo.to_any_subscriber(), memo.clone());
        on_cleanup(move || alive.clear_sources(&reader));
        memo.into()
    }

    /// Reads the state without subscribing to it, for event handlers.
    pub fn peek<T>(self, read: impl FnOnce(&State) -> T) -> T {
        self.state.with_untracked(read)
    }

    /// Makes the running effect run again after every action.
    pub fn track(self) {
        self.state.track();
    }

    /// Takes in what another tab has saved.
    pub fn refresh(self) {
        self.update(Saver::refresh);
    }

    pub fn is_saving(self) -> bool {
        self.saver.with_value(Saver::is_saving)
    }

    fn update(self, change: impl FnOnce(&mut Saver<WebStorage>, &mut State)) {
        self.state.update(|state| {
            state.now = clock::now();
            change(&mut self.saver.write_value(), state);
        });
    }
}
