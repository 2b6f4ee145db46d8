use super::dialogs::Dialog;
use crate::browser::{self, sound, storage::WebStorage};
use leptos::prelude::*;
use noughts::{
    Point,
    state::{Action, Keeper, State},
};

/// The one signal that holds the game, beside the view state that Undo does not restore.
#[derive(Clone, Copy)]
pub struct Store {
    state: RwSignal<State>,
    keeper: StoredValue<Keeper<WebStorage>>,
    pub dialog: RwSignal<Option<Dialog>>,
    /// The cell that the keyboard last visited.
    pub cursor: RwSignal<Option<Point>>,
    /// Set while the latest touch is the second of a double tap.
    pub double_tap: StoredValue<bool>,
}

impl Store {
    pub fn new() -> Self {
        let mut state = State::new(browser::random_seed());
        let keeper =
            StoredValue::new(Keeper::open(WebStorage::Local, WebStorage::Session, &mut state));
        Self {
            state: RwSignal::new(state),
            keeper,
            dialog: RwSignal::new(None),
            cursor: RwSignal::new(None),
            double_tap: StoredValue::new(false),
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
        let may_mark = matches!(action, Action::Play(_) | Action::Answer(..));
        let mut state = self.state.write();
        let (mover, marks) = (state.game().position().to_play(), state.game().moves().len());
        self.keeper.write_value().apply(&mut state, action);
        if may_mark && state.game().moves().len() == marks + 1 && state.record.settings.sound {
            sound::play(mover, state.round().outcome());
        }
    }

    /// Takes in what another tab has saved.
    pub fn refresh(self) {
        self.keeper.write_value().refresh(&mut self.state.write());
    }

    pub fn take_double_tap(self) -> bool {
        std::mem::take(&mut self.double_tap.write_value())
    }

    pub fn is_saving(self) -> bool {
        self.keeper.read_value().is_saving()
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
