//! Reads a backup file of any size, however an editor has laid it out.

use super::{Backup, BackupError};
use crate::{
    Source,
    saving::{VERSION, older::version2},
};
use serde::Deserialize;

/// A file's text, a piece at a time.
pub trait BackupReader {
    /// `None` at the end.
    fn next_piece(&mut self) -> impl Future<Output = Option<String>>;
}

/// Reads a backup, and hands each of its sources to `take`. Version 2 had its studies' games among
/// the rest, so their sources are returned.
pub(super) async fn read(
    file: impl BackupReader,
    take: impl AsyncFnMut(Source) -> Result<(), BackupError>,
) -> Result<(Backup, Vec<Source>), BackupError> {
    #[derive(Deserialize)]
    struct Heading {
        noughts: u64,
    }
    let mut splitter = Splitter::default();
    let sources = splitter.split(file, take).await;
    let text = splitter.rest;
    let damaged = |_| BackupError::Damaged;
    match serde_json::from_str(&text) {
        Ok(Heading { noughts }) if noughts > VERSION => Err(BackupError::Newer),
        Ok(Heading { noughts: VERSION }) => {
            sources.and_then(|()| Ok((serde_json::from_str(&text).map_err(damaged)?, Vec::new())))
        }
        Ok(Heading { noughts: 2 }) => {
            serde_json::from_str(&text).map(version2::Documents::into_backup).map_err(damaged)
        }
        _ if text.contains("\"noughts\"") => Err(BackupError::Damaged),
        _ => Err(BackupError::NotABackup),
    }
}

/// Hands the sources of a backup that is known to be sound to `take`.
pub(super) async fn read_sources(
    file: impl BackupReader,
    take: impl AsyncFnMut(Source) -> Result<(), BackupError>,
) -> Result<(), BackupError> {
    Splitter::default().split(file, take).await
}

/// Cuts the items of the `sources` array out of the text, as it goes by.
#[derive(Default)]
struct Splitter {
    /// The text so far, with that array left empty.
    rest: String,
    /// The item that is being read, while inside that array.
    item: Option<String>,
    /// The number of brackets that are open.
    depth: usize,
    in_string: bool,
    after_backslash: bool,
}

impl Splitter {
    /// Reads to the end even after an error, since a newer version's sources may be unreadable.
    async fn split(
        &mut self,
        mut file: impl BackupReader,
        mut take: impl AsyncFnMut(Source) -> Result<(), BackupError>,
    ) -> Result<(), BackupError> {
        let mut result = Ok(());
        while let Some(piece) = file.next_piece().await {
            let items: Vec<String> = piece.chars().filter_map(|c| self.push(c)).collect();
            // Any other kind of file is refused at once, however large it is.
            if self.rest.trim_start().starts_with(|first| first != '{') {
                return Err(BackupError::NotABackup);
            }
            for item in items {
                if result.is_ok() {
                    result = match serde_json::from_str(&item) {
                        Ok(source) => take(source).await,
                        Err(_) => Err(BackupError::Damaged),
                    };
                }
            }
        }
        result
    }

    /// Returns the item that this character completes, if it completes one.
    fn push(&mut self, c: char) -> Option<String> {
        let is_syntax = !self.in_string;
        match c {
            _ if self.after_backslash => self.after_backslash = false,
            '\\' if self.in_string => self.after_backslash = true,
            '"' => self.in_string = !self.in_string,
            '[' | '{' if is_syntax => self.depth += 1,
            ']' | '}' if is_syntax => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        let Some(item) = &mut self.item else {
            if is_syntax && c == '[' && self.depth == 2 && self.is_at_sources() {
                self.item = Some(String::new());
            }
            self.rest.push(c);
            return None;
        };
        match (self.depth, c) {
            (1, _) => {
                self.rest.push(c);
                self.item.take().filter(|last| !last.trim().is_empty())
            }
            (2, ',') if is_syntax => Some(std::mem::take(item)),
            _ => {
                item.push(c);
                None
            }
        }
    }

    fn is_at_sources(&self) -> bool {
        self.rest.trim_end().trim_end_matches(':').trim_end().ends_with("\"sources\"")
    }
}
