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
        let has_fours = is_of_lines(home) && home.length() == 5 && shorter_side(home) >= 11;
        let wins = (1..=longest_win(home)).map(Self::Win);
        wins.chain(has_defences(home).then_some(Self::Stop))
            .chain(has_fours.then_some(Self::Fours))
            .collect()
    }
}

/// The game whose puzzles a player on this board gets: the same one, or else the nearest in which
/// they can be composed in good time. The `puzzles` benchmark shows what a board can do.
pub fn puzzle_home(ruleset: Ruleset) -> Ruleset {
    let (variant, length, area) = (ruleset.variant(), ruleset.length(), ruleset.area());
    let (shorter, longer) = (shorter_side(ruleset), longer_side(ruleset));
    let holds_puzzles = match (variant, length) {
        // No line can be too long here, so it is the classic game.
        (Variant::Exact, _) if ruleset.is_three_by_three() => return Ruleset::CLASSIC,
        (Variant::Misere, _) => length == 3 && area <= 25,
        (Variant::Gravity, 3) => longer <= 5 && area > 9,
        (Variant::Gravity, 4) => shorter >= 4 && (5..=12).contains(&longer),
        (Variant::Gravity, 5) => shorter >= 7 && longer <= 12,
        (Variant::Gravity, _) => false,
        // With more room than this, almost any move wins.
        (_, 3) => shorter == 3 || area <= 25,
        // A fork needs lines that cross, or a line with room at both ends.
        (_, 4) => shorter >= 4 || longer >= 6,
        (_, 5) => shorter >= 6 || longer >= 8,
        _ => shorter >= length + 2,
    };
    let size = match variant {
        _ if holds_puzzles => ruleset.size(),
        _ if is_of_lines(ruleset) => Size { width: length + 2, height: length + 2, length },
        _ => variant.boards().own().unwrap_or(Ruleset::CLASSIC.size()),
    };
    Ruleset::of(variant, size).unwrap_or(ruleset)
}

/// Long wins are too rare on a cramped board, and too slow to prove on a very large one.
fn longest_win(home: Ruleset) -> usize {
    let (shorter, area) = (shorter_side(home), home.area());
    let four_unless = |is_slow: bool| if is_slow { 3 } else { 4 };
    match (home.variant(), home.length()) {
        (Variant::Gravity, 3) => 3,
        (Variant::Gravity, length) => four_unless(area > 64 || length > 4),
        _ if home == Ruleset::CLASSIC || !is_of_lines(home) => 4,
        (_, 4) if shorter >= 5 => four_unless(longer_side(home) > 8),
        (Variant::Renju, _) if shorter >= 7 => four_unless(area > 225),
        (_, 5) if shorter >= 7 => 4,
        _ => 2,
    }
}

/// With three in a row and room to spare hardly any position can be held, and with seven or eight
/// threats are too rare.
fn has_defences(home: Ruleset) -> bool {
    !is_of_lines(home) || (4..=6).contains(&home.length()) || home.area() <= 16
}

fn is_of_lines(ruleset: Ruleset) -> bool {
    ruleset.line_rule().is_some() || ruleset.variant() == Variant::Renju
}

fn shorter_side(ruleset: Ruleset) -> usize {
    ruleset.width().min(ruleset.height())
}

fn longer_side(ruleset: Ruleset) -> usize {
    ruleset.width().max(ruleset.height())
}
