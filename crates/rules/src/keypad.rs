//! The digit keys, which the page and the terminal program share.

use super::{Point, Position, Ruleset, Variant};
use serde::{Deserialize, Serialize};

/// What the digit keys stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keypad {
    /// The nine cells that have this one at their bottom left.
    Square(Point),
    Columns,
}

/// How the keys 1 to 9 lie over three cells by three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum KeyOrder {
    /// 7 8 9 on top, as on a number pad.
    Numpad,
    /// 1 2 3 on top, as on a telephone.
    Reading,
}

impl KeyOrder {
    pub fn digit(self, point: Point) -> u8 {
        let row = match self {
            Self::Numpad => point.row(),
            Self::Reading => 2u8.saturating_sub(point.row()),
        };
        row * 3 + point.column() + 1
    }

    /// Each digit, with its cell among the nine that have `corner` at their bottom left.
    pub fn square(self, corner: Point) -> Vec<(u8, Point)> {
        let moved = |at: Point| Point::new(corner.column() + at.column(), corner.row() + at.row());
        Ruleset::CLASSIC.points().map(|at| (self.digit(at), moved(at))).collect()
    }
}

impl Position {
    /// What the digit keys stand for just now, if anything.
    pub fn keypad(&self) -> Option<Keypad> {
        let mut lit = self.small_boards().into_iter().filter(|board| board.is_lit);
        match (lit.next(), lit.next()) {
            _ if self.ruleset().variant() == Variant::Gravity => Some(Keypad::Columns),
            (Some(only), None) => self.ruleset().step(only.centre, (-1, -1), 1).map(Keypad::Square),
            _ => self.ruleset().is_three_by_three().then_some(Keypad::Square(Point::new(0, 0))),
        }
    }

    /// Each digit that stands for a cell, with that cell. It may be taken.
    pub fn digits(&self, order: KeyOrder) -> Vec<(u8, Point)> {
        match self.keypad() {
            None => Vec::new(),
            Some(Keypad::Square(corner)) => order.square(corner),
            Some(Keypad::Columns) => {
                let feet = self.ruleset().points().take(self.ruleset().width());
                (1..=9).zip(feet.map(|foot| self.target(foot))).collect()
            }
        }
    }

    /// The cell that a digit key plays.
    pub fn cell_of_digit(&self, order: KeyOrder, digit: u8) -> Option<Point> {
        self.digits(order).into_iter().find(|key| key.0 == digit).map(|key| key.1)
    }
}
