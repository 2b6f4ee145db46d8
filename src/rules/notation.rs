//! Writes game text: `board=15x15&win=5&rule=exact&moves=h8i9h9`. `records` reads it.

use super::{Game, Variant};
use std::fmt;

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ruleset = self.ruleset();
        write!(f, "board={}x{}&win={}", ruleset.width(), ruleset.height(), ruleset.length())?;
        if ruleset.variant() != Variant::Free {
            write!(f, "&rule={}", ruleset.variant().key())?;
        }
        if !self.moves().is_empty() {
            f.write_str("&moves=")?;
        }
        self.moves().iter().try_for_each(|point| point.fmt(f))
    }
}
