//! Marks fall to the lowest free cell of their column.

use super::{Boards, Keypad, Rules, Size};
use crate::rules::{MoveError, Point, Position};

pub struct Gravity;

impl Rules for Gravity {
    fn key(&self) -> &'static str {
        "gravity"
    }

    fn boards(&self) -> Boards {
        Boards::Usually(Size { width: 7, height: 6, length: 4 })
    }

    fn check(&self, position: &Position, point: Point) -> Result<(), MoveError> {
        let is_free = |row: u8| position.mark(Point::new(point.column(), row)).is_none();
        if point.row().checked_sub(1).is_some_and(is_free) {
            Err(MoveError::Floating(point))
        } else if !is_free(position.ruleset().height() as u8 - 1) {
            Err(MoveError::ColumnFull(point))
        } else {
            Ok(())
        }
    }

    fn is_dead(&self, position: &Position) -> bool {
        position.has_no_line_left()
    }

    fn target(&self, position: &Position, point: Point) -> Point {
        let rows = 0..position.ruleset().height() as u8;
        let mut column = rows.map(|row| Point::new(point.column(), row));
        column.find(|&cell| position.mark(cell).is_none()).unwrap_or(point)
    }

    fn keypad(&self, _position: &Position) -> Option<Keypad> {
        Some(Keypad::Columns)
    }

    /// Left for right, and no other.
    fn symmetries(&self) -> &'static [u8] {
        &[0, 1]
    }
}
