//! Which lessons belong to which game. Each game has a file of its own, where a diagram shows
//! each example with `*` for the key move.

mod classic;
mod gomoku;
mod gravity;
mod misere;
mod renju;
mod ultimate;
mod vanishing;

use crate::Lesson;
use noughts_rules::{Ruleset, Variant};

const PATHS: [&[Lesson]; 7] = [
    classic::LESSONS,
    gravity::LESSONS,
    ultimate::LESSONS,
    gomoku::LESSONS,
    vanishing::LESSONS,
    misere::LESSONS,
    renju::LESSONS,
];

/// Every lesson, path by path.
pub fn all() -> impl Iterator<Item = &'static Lesson> {
    PATHS.into_iter().flatten()
}

/// The lessons for someone who plays this game, easiest first. There are always some.
///
/// They are taught on their own boards, whatever the size of this one.
pub fn path(ruleset: Ruleset) -> &'static [Lesson] {
    match ruleset.variant() {
        Variant::Gravity => gravity::LESSONS,
        Variant::Ultimate => ultimate::LESSONS,
        Variant::Vanishing => vanishing::LESSONS,
        Variant::Misere => misere::LESSONS,
        Variant::Renju => renju::LESSONS,
        _ if ruleset.length() >= Ruleset::GOMOKU.length() => gomoku::LESSONS,
        _ => classic::LESSONS,
    }
}
