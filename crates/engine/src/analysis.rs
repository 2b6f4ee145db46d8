//! What every search returns.

use noughts_rules::{Point, Value};

/// What the computer makes of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The move that it plays.
    pub choice: Point,
    /// The value for the side to move, if it is proved.
    pub value: Option<Value>,
    /// A game that is proved won or lost ends within this many more marks.
    pub plies: Option<u16>,
    /// A guess for the side to move, where 200 stands for odds of e to 1.
    pub estimate: i32,
}

impl Analysis {
    /// The estimate that stands for odds of e to 1.
    pub const ESTIMATE_SCALE: f64 = 200.0;

    pub(crate) fn proved(choice: Point, value: Value, plies: Option<u16>) -> Self {
        Self { choice, value: Some(value), plies, estimate: 0 }
    }

    pub(crate) fn unproved(choice: Point) -> Self {
        Self { choice, value: None, plies: None, estimate: 0 }
    }
}
