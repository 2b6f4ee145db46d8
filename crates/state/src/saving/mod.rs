//! Keeping the state in the browser's storage and in backup files. docs/saves.md has the format.

mod backup;
mod documents;
mod saver;
mod version1;

pub use backup::{BackupError, MAX_BACKUP_BYTES};
pub use saver::Saver;

/// The version of saves and backups.
const VERSION: u64 = 2;

/// Storage that is blocked reads as empty, and refuses every write.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Returns whether it was stored.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
}
