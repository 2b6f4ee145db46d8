//! JSON documents in storage that other tabs share, and that may be blocked, full or damaged.

use super::Storage;
use serde::{Serialize, de::DeserializeOwned};
use std::collections::{BTreeMap, BTreeSet};

const DAMAGED_KEY: &str = "noughts:damaged-";

/// What a key holds, if that has changed since this tab last read or wrote it.
pub enum Change<T> {
    To(T),
    Removed,
}

pub struct Documents<S> {
    pub storage: S,
    /// The text of each key as last read or written.
    seen: BTreeMap<String, String>,
    /// Keys whose damaged text is still in place, for want of room to copy it aside.
    guarded: BTreeSet<String>,
    /// Damage has been found that the player has not heard of.
    pub found_damage: bool,
    /// Something has been written that other tabs have not heard of.
    pub wrote: bool,
}

impl<S: Storage> Documents<S> {
    pub fn new(storage: S) -> Self {
        let (seen, guarded) = Default::default();
        Self { storage, seen, guarded, found_damage: false, wrote: false }
    }

    /// The keys under `prefix` that are in storage, or were when last read.
    pub fn keys_under(&self, prefix: &str) -> BTreeSet<String> {
        let keys = self.storage.keys().into_iter().chain(self.seen.keys().cloned());
        keys.filter(|key| key.starts_with(prefix)).collect()
    }

    /// Text that cannot be read is copied aside, and is no change.
    pub fn read<T: DeserializeOwned>(&mut self, key: &str) -> Option<Change<T>> {
        let Some(text) = self.storage.get(key) else {
            return self.seen.remove(key).map(|_| Change::Removed);
        };
        if self.seen.get(key) == Some(&text) {
            return None;
        }
        let value = serde_json::from_str(&text).ok();
        if value.is_none() && !self.copy_aside(&text) {
            self.guarded.insert(key.to_owned());
        }
        self.seen.insert(key.to_owned(), text);
        value.map(Change::To)
    }

    /// Returns whether storage now holds `value`.
    pub fn write(&mut self, key: &str, value: &impl Serialize) -> bool {
        if self.guarded.contains(key) {
            let (told, damaged) = (self.found_damage, self.seen.get(key).cloned());
            let is_safe = damaged.is_none_or(|text| self.copy_aside(&text));
            self.found_damage = told;
            if !is_safe {
                return false;
            }
            self.guarded.remove(key);
        }
        let Ok(text) = serde_json::to_string(value) else { return false };
        if self.seen.get(key) != Some(&text) {
            if !self.storage.set(key, &text) {
                return false;
            }
            self.seen.insert(key.to_owned(), text);
            self.wrote = true;
        }
        true
    }

    pub fn remove(&mut self, key: &str) {
        self.storage.remove(key);
        self.wrote |= self.seen.remove(key).is_some();
    }

    /// Returns whether there is a copy. One made earlier means that the player has been told.
    pub fn copy_aside(&mut self, text: &str) -> bool {
        for key in (1u32..).map(|number| format!("{DAMAGED_KEY}{number}")) {
            match self.storage.get(&key) {
                Some(copy) if copy == text => return true,
                Some(_) => {}
                None => {
                    self.found_damage = true;
                    return self.storage.set(&key, text);
                }
            }
        }
        false
    }
}

/// One value under one key, written only when it has changed.
pub struct Document<T> {
    key: &'static str,
    saved: Option<T>,
}

impl<T: Clone + PartialEq + Serialize + DeserializeOwned> Document<T> {
    pub fn new(key: &'static str) -> Self {
        Self { key, saved: None }
    }

    pub fn exists(&self) -> bool {
        self.saved.is_some()
    }

    /// Updates `value` if storage has changed. `blank` is what cleared storage means.
    pub fn load(&mut self, from: &mut Documents<impl Storage>, value: &mut T, blank: T) {
        match from.read::<T>(self.key) {
            Some(Change::To(stored)) => (self.saved, *value) = (Some(stored.clone()), stored),
            Some(Change::Removed) => (self.saved, *value) = (None, blank),
            None => {}
        }
    }

    pub fn save(&mut self, to: &mut Documents<impl Storage>, value: &T) -> bool {
        if self.saved.as_ref() == Some(value) {
            return true;
        }
        let is_written = to.write(self.key, value);
        if is_written {
            self.saved = Some(value.clone());
        }
        is_written
    }
}
