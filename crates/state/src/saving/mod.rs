//! Keeping the state in the browser, and in backup files. docs/saves.md describes the formats.
//!
//! A change is first written to the journal, which is synchronous, so it survives a page that
//! is killed. A [`Job`] then merges it into the database, which is large but asynchronous.

mod backup;
mod database;
mod job;
mod journal;
mod older;
mod saver;
mod start;
mod tabs;
mod writer;

pub use backup::{BackupError, BackupJob, BackupReader, Restored};
pub use database::{Database, StorageError, Transaction};
pub use job::{Job, Report};
pub use saver::Saver;
pub use start::Visit;

/// The version of saves and backups.
const VERSION: u64 = 3;

/// `localStorage` or `sessionStorage`. One that is blocked reads as empty, and refuses every write.
pub trait Storage: Clone {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether it was stored.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
}

/// Whether another tab's write to this key of `localStorage` means that there is news.
pub fn is_news(key: &str) -> bool {
    key.starts_with(journal::PREFIX) || key.starts_with(writer::PREFIX)
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("every map that is saved has text or numbers for keys")
}

/// Moves text that cannot be read out of the way, unless there is no room to copy it.
fn set_aside(storage: &impl Storage, key: &str, text: &str) {
    if storage.set(&format!("noughts:damaged-{}", crate::Id::of(text)), text) {
        storage.remove(key);
    }
}
