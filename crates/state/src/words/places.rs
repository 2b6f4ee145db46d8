//! What places on the board are called aloud. Each game is spoken as its keys are typed.

use super::{Text, say};
use noughts_rules::{Point, Ruleset, Variant};

/// Three by three, from the bottom left.
const PLACES: [[&str; 3]; 3] = [
    ["bottom-left", "bottom-middle", "bottom-right"],
    ["middle-left", "centre", "middle-right"],
    ["top-left", "top-middle", "top-right"],
];

pub fn cell(ruleset: Ruleset, point: Point) -> Text {
    match ruleset.variant() {
        Variant::Gravity => {
            say!("column-and-row", column = column(ruleset, point), row = row(point))
        }
        Variant::Ultimate => say!("list", list = small_board(point), item = small_square(point)),
        _ => point.into(),
    }
}

pub fn column(ruleset: Ruleset, point: Point) -> Text {
    match ruleset.variant() {
        Variant::Gravity | Variant::Ultimate => (u32::from(point.column()) + 1).into(),
        _ => Text::Plain(point.letter().into()),
    }
}

pub fn row(point: Point) -> Text {
    (u32::from(point.row()) + 1).into()
}

/// The small board that holds this point.
pub fn small_board(point: Point) -> Text {
    say!("small-board", place = place(point.column() / 3, point.row() / 3))
}

/// Where this point lies within its small board.
pub fn small_square(point: Point) -> Text {
    say!("small-square", place = place(point.column() % 3, point.row() % 3))
}

fn place(column: u8, row: u8) -> &'static str {
    PLACES[usize::from(row)][usize::from(column)]
}
