use super::{Refusal, TextError};
use std::{fmt, str::FromStr};

/// The four ways a line can run, as steps in column and row.
pub const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A cell, such as `b2`. `a1` is bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// The cell at this column and row, both counted from 0. It may lie off any given board.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// The column, from 0 on the left.
    pub fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the bottom.
    pub fn row(self) -> u8 {
        self.row
    }

    /// The column's letter, or `?` past `z`.
    pub fn letter(self) -> char {
        ('a'..='z').nth(self.column.into()).unwrap_or('?')
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), u32::from(self.row) + 1)
    }
}

impl FromStr for Point {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        let read = || {
            let (&letter, digits) = text.as_bytes().split_first()?;
            if !letter.is_ascii_alphabetic() || !digits.iter().all(u8::is_ascii_digit) {
                return None;
            }
            let row = text[1..].parse::<u8>().ok()?.checked_sub(1)?;
            Some(Self::new(letter.to_ascii_lowercase() - b'a', row))
        };
        read().ok_or_else(|| Refusal::NotACell(text.into()).into())
    }
}
