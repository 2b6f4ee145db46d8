//! Walking through the positions of Gravity on 7×6.

use noughts_engine::gravity::Book;
use noughts_rules::Game;
use std::collections::BTreeMap;

/// The book has the value of every position with up to this many marks.
pub const BOOK_MARKS: usize = 8;

pub fn empty_board() -> Game {
    "rule=gravity".parse().expect("game text")
}

/// Lists the unfinished positions one move on from these, without repeats or mirror images.
pub fn next_layer(games: &[Game]) -> Vec<Game> {
    let mut by_key = BTreeMap::new();
    for game in games {
        for point in game.position().legal_moves() {
            let mut next = game.clone();
            next.play(point).expect("a legal move");
            if next.position().outcome().is_none() {
                by_key.insert(Book::key(next.position()), next);
            }
        }
    }
    by_key.into_values().collect()
}

/// Lists the positions with no marks, with one, and so on up to [`BOOK_MARKS`].
pub fn opening_layers() -> Vec<Vec<Game>> {
    let mut layers = vec![vec![empty_board()]];
    for marks in 0..BOOK_MARKS {
        layers.push(next_layer(&layers[marks]));
    }
    layers
}

/// Plays the move that the book names, if it names one.
pub fn after_books_move(book: &Book, game: &Game) -> Option<Game> {
    let column = book.get(game.position())?.column?;
    let mut next = game.clone();
    next.play(game.position().legal_moves().find(|point| point.column() == column)?).ok()?;
    Some(next)
}
