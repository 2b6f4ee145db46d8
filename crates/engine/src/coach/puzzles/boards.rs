//! The boards that a game's puzzles are set on.

use noughts_protocol::PuzzleKind;
use noughts_rules::{Ruleset, Variant};

/// Lists the boards for this kind. It is the game's own, unless 3×3 is too short a game.
pub fn boards(home: Ruleset, kind: PuzzleKind) -> Vec<Ruleset> {
    let sides_and_lengths: &[(usize, usize)] = match (home.variant(), kind) {
        _ if !home.is_three_by_three() => return vec![home],
        (Variant::Free, PuzzleKind::Win(2)) => &[(3, 3), (5, 4), (9, 5), (15, 5)],
        (Variant::Free, PuzzleKind::Win(3)) => &[(3, 3), (6, 4), (9, 5), (15, 5)],
        (Variant::Free, PuzzleKind::Win(4)) => &[(6, 4), (7, 4), (9, 5), (15, 5)],
        (Variant::Misere, PuzzleKind::Win(3 | 4)) => &[(4, 3)],
        _ => return vec![home],
    };
    sides_and_lengths.iter().map(|&(side, length)| square(side, length, home.variant())).collect()
}

/// A board that is sure to have puzzles of this kind, and is as like the game as that allows.
pub fn reserve(home: Ruleset, kind: PuzzleKind) -> Ruleset {
    match (home.variant(), kind) {
        (rule @ (Variant::Exact | Variant::Renju), _) => square(15, 5, rule),
        (Variant::Free, _) | (_, PuzzleKind::Fours) => Ruleset::GOMOKU,
        (Variant::Misere, _) => square(4, 3, Variant::Misere),
        (variant, _) => {
            let usual = variant.boards().own().and_then(|size| Ruleset::of(variant, size).ok());
            usual.unwrap_or(Ruleset::GOMOKU)
        }
    }
}

pub fn square(side: usize, length: usize, variant: Variant) -> Ruleset {
    Ruleset::new(side, side, length, variant).expect("a valid board")
}
