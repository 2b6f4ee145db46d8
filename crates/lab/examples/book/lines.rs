//! The book's second part: one move for Best wherever its own play can lead, as X or as O, until
//! a short search can take over.

use crate::{
    file::BookFile,
    solvers::{Solvers, without_book},
};
use anyhow::Result;
use fastrand::Rng;
use noughts_engine::{
    Budget, Searcher,
    gravity::{Book, Entry},
};
use noughts_lab::gravity::{BOOK_MARKS, after_books_move, empty_board, next_layer};
use noughts_rules::{Point, Position, Value};
use std::cmp::Reverse;

/// A position is slow if its value takes more nodes than this, which is a fifth of Best's second.
const QUICK_NODES: u64 = 400_000;
/// Among moves of one value, the book has the one that a search of this size prefers.
const CHOOSING_NODES: u64 = 200_000;
const TABLE_BYTES: usize = 12 << 20;

/// The positions with fewest marks go first, so a run that is stopped has done the slowest.
pub fn add(file: &mut BookFile, solvers: &Solvers) -> Result<()> {
    // Best is to move in each of these: first as X, and then as O.
    let mut layers = [vec![empty_board()], next_layer(&[empty_board()])];
    while layers.iter().any(|layer| !layer.is_empty()) {
        for layer in &mut layers {
            file.add_all(layer, |book, position| entry(book, solvers, position))?;
            let played: Vec<_> =
                layer.iter().filter_map(|game| after_books_move(&file.book, game)).collect();
            *layer = next_layer(&played);
        }
    }
    Ok(())
}

/// Returns what the book lacks, if anything, for Best to move in this position.
fn entry(book: &Book, solvers: &Solvers, position: &Position) -> Option<Entry> {
    let is_quick = || {
        let budget = &mut Budget::work(QUICK_NODES);
        without_book(TABLE_BYTES).prove(position, budget).is_some()
    };
    let entry = match book.get(position) {
        _ if position.winning_moves().next().is_some() => return None,
        Some(Entry { column: Some(_), .. }) => return None,
        Some(known) => known,
        None if is_quick() => return None,
        None => solvers.solve(position),
    };
    let column = entry.column.or_else(|| choose(book, position));
    Some(Entry { column, ..entry })
}

/// Chooses among the moves that the book cannot tell apart. Every move keeps a loss, and any other
/// value with no move is so early that the book has the value of each move.
fn choose(book: &Book, position: &Position) -> Option<u8> {
    let marks = position.ruleset().area() - position.free_cells();
    let book_reaches_replies = marks + 2 <= BOOK_MARKS;
    let merit = |point: Point| {
        let next = position.after(point)?;
        let value = book.get(&next)?.value.flipped();
        let is_counted = value == Value::Loss && book_reaches_replies;
        let winning_replies = is_counted.then(|| winning_replies(book, &next));
        Some((value, Reverse(winning_replies)))
    };
    let merits: Option<Vec<_>> =
        position.legal_moves().map(|point| Some((point, merit(point)?))).collect();
    // Where some move is not in the book, none is ruled out, and the search decides alone.
    let merits = merits.unwrap_or_default();
    let highest = merits.iter().map(|&(_, merit)| merit).max();
    let worse: Vec<Point> = merits
        .iter()
        .filter(|&&(_, merit)| Some(merit) < highest)
        .map(|&(point, _)| point)
        .collect();
    let (rng, budget) = (&mut Rng::with_seed(0), &mut Budget::work(CHOOSING_NODES));
    Some(without_book(TABLE_BYTES).best(position, &worse, rng, budget)?.choice.column())
}

/// The fewer there are, the likelier a person is to slip. A win or a block is never hard to find.
fn winning_replies(book: &Book, position: &Position) -> usize {
    if position.winning_moves().next().is_some() || !position.threats().is_empty() {
        return usize::MAX;
    }
    let replies = position.legal_moves().filter_map(|point| book.get(&position.after(point)?));
    replies.filter(|reply| reply.value == Value::Loss).count()
}
