use super::dialogs::Dialog;
use crate::browser;
use leptos::prelude::*;
use noughts::{
    Point,
    state::{Action, State},
};

/// The one signal that holds the game, beside the view state that Undo does not restore.
#[derive(Clone, Copy)]
pub struct Store {
    state: RwSignal<State>,
    pub dialog: RwSignal<Option<Dialog>>,
    /// The cell that the keyboard last visited.
    pub cursor: RwSignal<Option<Point>>,
}

impl Store {
    pub fn new() -> Self {
        Self {
            state: RwSignal::new(State::new(browser::random_seed())),
            dialog: RwSignal::new(None),
            cursor: RwSignal::new(None),
        }
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Reads the state, and subscribes to it.
    pub fn state(self) -> impl std::ops::Deref<Target = State> {
        self.state.read()
    }

    /// Reads the state without subscribing, for event handlers.
    pub fn peek(self) -> impl std::ops::Deref<Target = State> {
        self.state.read_untracked()
    }

    /// Derives a value that notifies only when it changes.
    pub fn memo<T: PartialEq + Send + Sync + 'static>(self, derive: fn(&State) -> T) -> Memo<T> {
        Memo::new(move |_| derive(&self.state()))
    }

    pub fn send(self, action: Action) {
        self.state.write().apply(action);
    }

    pub fn open(self, dialog: Dialog) {
        self.dialog.set(Some(dialog));
    }

    pub fn close(self) {
        self.dialog.set(None);
    }

    pub fn close_and_send(self, action: Action) {
        self.close();
        self.send(action);
    }
}
