use super::Point;
use serde::{Deserialize, Serialize};

/// How the keys 1 to 9 lie over the 3×3 board.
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

    pub fn point(self, digit: u8) -> Option<Point> {
        super::Ruleset::CLASSIC.points().find(|&point| self.digit(point) == digit)
    }
}
