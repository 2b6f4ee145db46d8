//! The changes that the database has not taken yet, each under a key of its own in web storage.
//!
//! An entry is never rewritten, so any tab may merge one and remove it. That is how the last move
//! of a page that was killed reaches the database.

use super::{Storage, set_aside, to_json};
use crate::{Change, Id};
use std::collections::HashSet;

pub(super) const PREFIX: &str = "noughts:3:journal:";

pub(super) struct Journal<S> {
    /// All tabs share it.
    local: S,
    /// It holds what `local` has no room for, which then at least survives a reload.
    session: S,
    tab: Id,
    entries: Vec<Entry>,
}

struct Entry {
    key: String,
    change: Change,
    /// It can be had again after a reload without being written here.
    is_safe: bool,
}

impl<S: Storage> Journal<S> {
    pub fn new(local: S, session: S, tab: Id) -> Self {
        Self { local, session, tab, entries: Vec::new() }
    }

    /// Oldest first.
    pub fn changes(&self) -> impl Iterator<Item = &Change> {
        self.entries.iter().map(|entry| &entry.change)
    }

    pub fn keys(&self) -> Vec<String> {
        self.entries.iter().map(|entry| entry.key.clone()).collect()
    }

    /// Writes a change made at `stamp`, in place of any earlier one of this tab's that it covers.
    pub fn write(&mut self, stamp: u64, change: Change) {
        let mut entry = Entry { key: self.key(stamp), change, is_safe: false };
        self.store(&mut entry);
        let own = self.tab.to_string();
        let is_covered = |earlier: &Entry| {
            earlier.key.ends_with(&own) && entry.change.supersedes(&earlier.change)
        };
        // Where this one found no room, the earlier one is still better than nothing.
        let covered = self
            .entries
            .iter()
            .filter(|earlier| is_covered(earlier) && (entry.is_safe || !earlier.is_safe));
        self.remove(&covered.map(|earlier| earlier.key.clone()).collect::<Vec<_>>());
        self.entries.push(entry);
    }

    /// Holds a change in memory alone, since it came from an older save that is still there.
    pub fn hold(&mut self, stamp: u64, change: Change) {
        self.entries.push(Entry { key: self.key(stamp), change, is_safe: true });
    }

    /// Tries again to write what there was no room for.
    pub fn retry(&mut self) {
        for mut entry in std::mem::take(&mut self.entries) {
            if !entry.is_safe {
                self.store(&mut entry);
            }
            self.entries.push(entry);
        }
    }

    /// Takes on the entries of other tabs, and of this one before a reload. Returns whether all
    /// could be read.
    pub fn collect(&mut self) -> bool {
        let mut is_whole = true;
        for (storage, is_safe) in [(&self.local, true), (&self.session, false)] {
            for key in
                storage.keys().into_iter().filter(|key| key.starts_with(PREFIX) && key != PREFIX)
            {
                let is_new = self.entries.iter().all(|entry| entry.key != key);
                let Some(text) = is_new.then(|| storage.get(&key)).flatten() else { continue };
                match serde_json::from_str(&text) {
                    Ok(change) => self.entries.push(Entry { key, change, is_safe }),
                    Err(_) => {
                        set_aside(storage, &key, &text);
                        is_whole = false;
                    }
                }
            }
        }
        self.entries.sort_by(|a, b| a.key.cmp(&b.key));
        is_whole
    }

    pub fn remove(&mut self, keys: &[String]) {
        for key in keys {
            self.local.remove(key);
            self.session.remove(key);
        }
        let keys: HashSet<&String> = keys.iter().collect();
        self.entries.retain(|entry| !keys.contains(&entry.key));
    }

    /// Raises a storage event in the other tabs, and leaves nothing behind.
    pub fn ring(&self) {
        self.local.set(PREFIX, "");
        self.local.remove(PREFIX);
    }

    /// Keys sort in the order that their changes were made.
    fn key(&self, stamp: u64) -> String {
        format!("{PREFIX}{stamp:016x}:{}", self.tab)
    }

    fn store(&self, entry: &mut Entry) {
        let text = to_json(&entry.change);
        // Another tab must not come upon a study whose source it cannot have.
        let is_its_source = |earlier: &Entry| matches!(&earlier.change, Change::Source(source) if Some(source.id) == entry.change.source());
        let lacks_source = matches!(entry.change, Change::Study(_))
            && self.entries.iter().any(|earlier| !earlier.is_safe && is_its_source(earlier));
        entry.is_safe = !lacks_source && self.local.set(&entry.key, &text);
        if !entry.is_safe {
            self.session.set(&entry.key, &text);
        }
    }
}
