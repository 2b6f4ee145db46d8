//! Marks fall to the lowest free cell of their column.

use super::{Boards, Rules, Size};
use crate::{MoveError, Point, Position, Variant};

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

    /// Left for right, and no other.
    fn symmetries(&self) -> &'static [u8] {
        &[0, 1]
    }
}

impl Position {
    /// The cell that a move aimed at `point` takes. Only under gravity is that another cell.
    pub fn target(&self, point: Point) -> Point {
        if self.ruleset().variant() != Variant::Gravity {
            return point;
        }
        let rows = 0..self.ruleset().height() as u8;
        let mut column = rows.map(|row| Point::new(point.column(), row));
        column.find(|&cell| self.mark(cell).is_none()).unwrap_or(point)
    }
}
