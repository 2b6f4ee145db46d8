//! Writes game text: `board=15x15&win=5&rule=exact&moves=h8i9h9`. `text` reads it.

use super::{Game, Point, Variant};
use std::fmt;

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ruleset = self.ruleset();
        write!(f, "board={}x{}&win={}", ruleset.width(), ruleset.height(), ruleset.length())?;
        if ruleset.variant() != Variant::Free {
            write!(f, "&rule={}", ruleset.variant().key())?;
        }
        let setup = self.setup();
        write_cells(f, "setx", &setup.marks.x)?;
        write_cells(f, "seto", &setup.marks.o)?;
        if !setup.is_default() {
            write!(f, "&turn={}", setup.turn.key())?;
        }
        write_cells(f, "moves", self.moves())
    }
}

fn write_cells(f: &mut fmt::Formatter<'_>, key: &str, cells: &[Point]) -> fmt::Result {
    if !cells.is_empty() {
        write!(f, "&{key}=")?;
    }
    cells.iter().try_for_each(|point| write!(f, "{point}"))
}
