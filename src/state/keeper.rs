//! Keeps the state in storage that other tabs share, and that may be blocked, full or damaged.

use super::{
    Action, Alert, Desk, Record, State,
    save::{Save, SaveError},
};

/// Other apps on the same origin share the storage, so every key starts with `noughts:`.
pub const SAVE_KEY: &str = "noughts:save";
/// Where this release saves while a later one owns `SAVE_KEY`.
const SIDE_KEY: &str = "noughts:save-1";
const DAMAGED_KEY: &str = "noughts:damaged-";

/// Storage that is blocked reads as empty, and refuses every write.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether it was stored.
    fn set(&self, key: &str, value: &str) -> bool;
}

pub struct Keeper<S> {
    shared: S,
    /// This tab's own, so that a reload brings back its game and not another tab's.
    private: S,
    key: &'static str,
    /// The stored text as last read or written. While it stays the same, there is nothing to read.
    seen: Option<String>,
    /// Damaged data is still in place, for want of room to copy it aside.
    guarding: bool,
    failing: bool,
}

impl<S: Storage> Keeper<S> {
    /// Restores `state` from storage.
    pub fn open(shared: S, private: S, state: &mut State) -> Self {
        let mut keeper =
            Self { shared, private, key: SAVE_KEY, seen: None, guarding: false, failing: false };
        let latest = keeper.refresh(state);
        let own = keeper
            .private
            .get(keeper.key)
            .and_then(|text| Save::read(&text).ok())
            .map(|save| save.desk);
        if latest.is_none() {
            keeper.save(state);
        }
        // Shared storage that is empty but working has been cleared on purpose.
        let wanted = latest.is_some() || keeper.failing;
        if let Some(desk) = own.filter(|_| wanted).or(latest) {
            state.desk = desk;
        }
        keeper.save(state);
        keeper
    }

    /// Applies an action on top of whatever other tabs have saved, and saves the result.
    pub fn apply(&mut self, state: &mut State, action: Action) {
        self.refresh(state);
        state.apply(action);
        self.save(state);
    }

    /// Whether a reload would bring this tab's game back.
    pub fn is_saving(&self) -> bool {
        !self.failing || self.private.get(self.key).is_some()
    }

    /// Takes in the record, if it has changed, and returns the desk that was saved with it.
    pub fn refresh(&mut self, state: &mut State) -> Option<Desk> {
        let stored = self.shared.get(self.key);
        if stored == self.seen && !self.guarding {
            return None;
        }
        let changed = stored != self.seen;
        (self.seen, self.guarding) = (stored, false);
        let text = self.seen.as_deref()?;
        match Save::read(text) {
            Ok(save) => {
                state.record = save.record;
                Some(save.desk)
            }
            Err(SaveError::Newer) if self.key == SAVE_KEY => {
                state.apply(Action::Raise(Alert::NewerSave));
                (self.key, self.seen) = (SIDE_KEY, None);
                self.refresh(state)
            }
            Err(_) => {
                self.guarding = !self.set_aside(text);
                if changed {
                    state.apply(Action::Raise(Alert::DamagedSave));
                }
                None
            }
        }
    }

    fn set_aside(&self, text: &str) -> bool {
        let mut keys = (1u32..).map(|number| format!("{DAMAGED_KEY}{number}"));
        let vacant = keys.find(|key| self.shared.get(key).is_none_or(|kept| kept == text));
        vacant.is_some_and(|key| self.shared.set(&key, text))
    }

    fn save(&mut self, state: &mut State) {
        self.private.set(self.key, &Save::text(&Record::default(), &state.desk));
        let text = Save::text(&state.record, &state.desk);
        let saved = self.seen.as_ref() == Some(&text)
            || (!self.guarding && self.shared.set(self.key, &text));
        if saved {
            self.seen = Some(text);
        }
        // Said once when saving stops, and withdrawn when it works again.
        if saved == self.failing {
            self.failing = !saved;
            state.apply(if saved {
                Action::Dismiss(Alert::NotSaved)
            } else {
                Action::Raise(Alert::NotSaved)
            });
        }
    }
}
