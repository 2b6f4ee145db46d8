//! The book's first part: the value of every position of up to eight marks.

use crate::{file::BookFile, solvers::Solvers};
use anyhow::Result;
use noughts_engine::gravity::{Book, Entry};
use noughts_lab::gravity::{BOOK_MARKS, opening_layers};
use noughts_rules::Position;

/// Only the positions with most marks are searched. The others follow from them by minimax.
pub fn add(file: &mut BookFile, solvers: &Solvers) -> Result<()> {
    for (marks, mut layer) in opening_layers().into_iter().enumerate().rev() {
        layer.retain(|game| file.book.get(game.position()).is_none());
        file.add_all(&layer, |book, position| {
            Some(if marks == BOOK_MARKS {
                solvers.solve(position)
            } else {
                minimax(book, position)
            })
        })?;
    }
    Ok(())
}

fn minimax(book: &Book, position: &Position) -> Entry {
    let worth = |next: Position| match next.outcome() {
        Some(outcome) => outcome.value_for(position.to_play()),
        None => book.get(&next).expect("the next layer is complete").value.flipped(),
    };
    let successors = position.legal_moves().filter_map(|point| position.after(point));
    let value = successors.map(worth).max().expect("an unfinished game");
    Entry { value, column: None }
}
