//! The book while it is being made, and its file.

use anyhow::{Context, Result};
use noughts_engine::gravity::{Book, Entry};
use noughts_lab::{in_workspace, on_all_cores};
use noughts_rules::{Game, Position};
use rayon::prelude::*;
use std::fs;

const FILE: &str = "crates/engine/src/gravity/book.bin";
/// The file is written after this many positions.
const BATCH: usize = 1000;

#[derive(Default)]
pub struct BookFile {
    pub book: Book,
}

impl BookFile {
    pub fn open() -> Result<Self> {
        let bytes = fs::read(in_workspace(FILE)).context(FILE)?;
        Ok(Self { book: Book::from_bytes(&bytes).context(FILE)? })
    }

    /// Adds the entries that `find` gives for these positions, which all have as many marks.
    pub fn add_all(
        &mut self,
        games: &[Game],
        find: impl Fn(&Book, &Position) -> Option<Entry> + Sync,
    ) -> Result<()> {
        let (mut done, mut added) = (0, 0);
        for batch in games.chunks(BATCH) {
            let entries: Vec<_> = on_all_cores(batch.len())
                .map(|index| find(&self.book, batch[index].position()))
                .collect();
            for (game, entry) in batch.iter().zip(entries) {
                let Some(entry) = entry else { continue };
                self.book.insert(game.position(), entry);
                added += 1;
            }
            self.save()?;
            done += batch.len();
            let (marks, all) = (batch[0].moves().len(), games.len());
            println!("{marks} marks: {done} of {all} positions seen, {added} added");
        }
        Ok(())
    }

    /// Replaces the file in one step, so that stopping the program never leaves half a book.
    fn save(&self) -> Result<()> {
        let (path, draft) = (in_workspace(FILE), in_workspace(FILE).with_extension("draft"));
        fs::write(&draft, self.book.to_bytes()).context(FILE)?;
        fs::rename(draft, path).context(FILE)
    }
}
