//! The kinds of puzzle, and which games and boards have them.

use noughts_rules::{Ruleset, Size, Variant};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleKind {
    /// A forced win in this many moves.
    Win(usize),
    /// A win by fours.
    Fours,
    /// "Stop them": find the move that defends.
    Stop,
}

impl PuzzleKind {
    /// No [`Self::Win`] is longer than this.
    pub const LONGEST_WIN: usize = 4;

    /// The kinds that a player on this board can ask for, in the order shown.
    pub fn offered(ruleset: Ruleset) -> Vec<Self> {
        let home = puzzle_home(ruleset);
        let mut kinds: Vec<Self> = (1..=Self::LONGEST_WIN).map(Self::Win).collect();
        kinds.push(Self::Stop);
        if home.variant().can_be_set_up() && home.length() == 5 && shorter_side(home) >= 11 {
            kinds.push(Self::Fours);
        }
        kinds
    }
}

/// The game whose puzzles a player on this board gets: the same one, or else the nearest in which
/// they can be composed in good time.
pub fn puzzle_home(ruleset: Ruleset) -> Ruleset {
    let variant = ruleset.variant();
    let usual: Size = variant.boards().own().unwrap_or(Ruleset::CLASSIC.size());
    match variant {
        Variant::Misere | Variant::Gravity => Ruleset::of(variant, usual).unwrap_or(ruleset),
        _ => ruleset,
    }
}

fn shorter_side(ruleset: Ruleset) -> usize {
    ruleset.width().min(ruleset.height())
}
