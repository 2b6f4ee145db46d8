//! The opening book of 7×6, which `scripts/bench book` makes with this crate's own solver.

use noughts_rules::{Point, Position, Value, Variant};
use std::{collections::BTreeMap, sync::LazyLock};

const COLUMNS: u8 = 7;
const ROWS: u8 = 6;
const LENGTH: usize = 4;

/// What the book knows of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// For the side to move.
    pub value: Value,
    /// A move that keeps the value. The book goes on deeper from this one than from any other.
    pub column: Option<u8>,
}

/// Each position is held as its key and its entry's code.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Book(BTreeMap<u64, u8>);

impl Book {
    /// Returns the book that is built into the program.
    pub fn published() -> &'static Self {
        static PUBLISHED: LazyLock<Book> = LazyLock::new(|| {
            Book::from_bytes(include_bytes!("book.bin")).expect("a book that `to_bytes` wrote")
        });
        &PUBLISHED
    }

    pub fn get(&self, position: &Position) -> Option<Entry> {
        let (key, is_mirrored) = oriented_key(position)?;
        let code = *self.0.get(&key)?;
        let column = (code / 3).checked_sub(1).map(|column| mirror(column, is_mirrored));
        Some(Entry { value: Value::ALL[usize::from(code % 3)], column })
    }

    /// Adds a position on the book's board, and with it its mirror image.
    pub fn insert(&mut self, position: &Position, Entry { value, column }: Entry) {
        let (key, is_mirrored) = oriented_key(position).expect("a position on the book's board");
        let column = column.map_or(0, |column| 1 + mirror(column, is_mirrored));
        self.0.insert(key, 3 * column + value as u8);
    }

    /// Returns a number that a position shares with its mirror image alone.
    pub fn key(position: &Position) -> Option<u64> {
        oriented_key(position).map(|(key, _)| key)
    }

    /// Writes the steps from key to key, and then the codes. Kept apart, each part compresses well.
    pub fn to_bytes(&self) -> Vec<u8> {
        let earlier_keys = [&0].into_iter().chain(self.0.keys());
        let steps: Vec<u64> =
            self.0.keys().zip(earlier_keys).map(|(key, earlier)| key - earlier).collect();
        let codes: Vec<u8> = self.0.values().copied().collect();
        postcard::to_allocvec(&(steps, codes)).expect("lists of numbers")
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, postcard::Error> {
        let (steps, codes): (Vec<u64>, Vec<u8>) = postcard::from_bytes(bytes)?;
        let keys = steps.into_iter().scan(0, |key, step| {
            *key += step;
            Some(*key)
        });
        Ok(Self(keys.zip(codes).collect()))
    }
}

/// Returns the lower of the two mirror images' keys, and whether that is the mirrored one's.
fn oriented_key(position: &Position) -> Option<(u64, bool)> {
    let board = position.ruleset();
    let size = (board.width(), board.height(), board.length());
    let is_books_board =
        board.variant() == Variant::Gravity && size == (COLUMNS.into(), ROWS.into(), LENGTH);
    is_books_board.then(|| (key(position, false), false).min((key(position, true), true)))
}

/// A key is a leading 1, three bits for each column's height, and a bit for each mark's owner.
/// So positions of one shape lie together, and the steps between their keys are small.
fn key(position: &Position, is_mirrored: bool) -> u64 {
    let (mut heights, mut owners, mut marks) = (1, 0, 0);
    for column in (0..COLUMNS).map(|column| mirror(column, is_mirrored)) {
        heights <<= 3;
        for owner in (0..ROWS).map_while(|row| position.mark(Point::new(column, row))) {
            owners = owners << 1 | u64::from(owner == position.to_play());
            (heights, marks) = (heights + 1, marks + 1);
        }
    }
    heights << marks | owners
}

fn mirror(column: u8, is_mirrored: bool) -> u8 {
    if is_mirrored { COLUMNS - 1 - column } else { column }
}
