use super::{
    dialogs::Dialog,
    node::{Live, Node, dynamic, live},
};
use crate::browser::{self, sound, storage::WebStorage};
use leptos::{
    prelude::*,
    reactive::graph::{AnySource, Observer, Source, ToAnySource},
};
use noughts::{
    Point,
    state::{Action, Keeper, State},
};
use std::{
    ops::Deref,
    sync::{Mutex, MutexGuard, PoisonError},
};

/// The one signal that holds the game, beside the view state that Undo does not restore.
pub struct Signals {
    state: RwSignal<State>,
    keeper: Mutex<Keeper<WebStorage>>,
    pub dialog: RwSignal<Option<Dialog>>,
    /// The cell that the keyboard last visited.
    pub cursor: RwSignal<Option<Point>>,
}

/// A handle on the signals, which live as long as the page.
#[derive(Clone, Copy)]
pub struct Store(&'static Signals);

impl Deref for Store {
    type Target = Signals;

    fn deref(&self) -> &Signals {
        self.0
    }
}

impl Store {
    pub fn new() -> Self {
        let mut state = State::new(browser::random_seed());
        let keeper = Keeper::open(WebStorage::Local, WebStorage::Session, &mut state);
        Self(Box::leak(Box::new(Signals {
            state: RwSignal::new(state),
            keeper: Mutex::new(keeper),
            dialog: RwSignal::new(None),
            cursor: RwSignal::new(None),
        })))
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Reads the state, and subscribes to it.
    pub fn state(self) -> impl Deref<Target = State> {
        unsubscribe_on_cleanup(self.state.to_any_source());
        self.state.read()
    }

    /// The cell that the keyboard last visited. Subscribes.
    pub fn cursor(self) -> Option<Point> {
        unsubscribe_on_cleanup(self.cursor.to_any_source());
        self.cursor.get()
    }

    /// Reads the state without subscribing, for event handlers.
    pub fn peek(self) -> impl Deref<Target = State> {
        self.state.read_untracked()
    }

    /// Derives a value that notifies only when it changes.
    pub fn memo<T: PartialEq + Send + 'static>(self, derive: fn(&State) -> T) -> Live<T> {
        let last = Mutex::new(None);
        let changes = count_changes(live(move || {
            let (now, mut last) = (Some(derive(&self.state())), lock(&last));
            let changed = *last != now;
            *last = now;
            changed
        }));
        live(move || {
            changes.get();
            derive(&self.peek())
        })
    }

    /// Nodes that are built again when the derived value changes.
    pub fn show<T: PartialEq + Send + 'static>(
        self,
        derive: fn(&State) -> T,
        build: impl Fn(T) -> Vec<Node> + Send + Sync + 'static,
    ) -> Node {
        let value = self.memo(derive);
        dynamic(live(move || build(value())))
    }

    pub fn send(self, action: Action) {
        let may_mark = matches!(action, Action::Play(_) | Action::Answer(..));
        let mut state = self.state.write();
        let (mover, marks) = (state.game().position().to_play(), state.game().moves().len());
        lock(&self.keeper).apply(&mut state, action);
        if may_mark && state.game().moves().len() == marks + 1 && state.record.settings.sound {
            sound::play(mover, state.round().outcome());
        }
    }

    /// Takes in what another tab has saved.
    pub fn refresh(self) {
        lock(&self.keeper).refresh(&mut self.state.write());
    }

    pub fn is_saving(self) -> bool {
        lock(&self.keeper).is_saving()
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

/// Values derived from the state share one type of memo, since each further type adds to the download.
fn count_changes(has_changed: Live<bool>) -> Memo<u32> {
    Memo::new(move |count: Option<&u32>| count.unwrap_or(&0).wrapping_add(has_changed().into()))
}

/// Leptos keeps a dropped effect in its signals' lists, so a signal that outlives many would leak.
fn unsubscribe_on_cleanup(signal: AnySource) {
    if let Some(observer) = Observer::get() {
        on_cleanup(move || signal.remove_subscriber(&observer));
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
