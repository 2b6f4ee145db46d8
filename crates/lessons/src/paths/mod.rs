//! Which lessons belong to which game.

mod classic;

use crate::Lesson;
use noughts_rules::Ruleset;

/// Every lesson, path by path.
pub fn all() -> impl Iterator<Item = &'static Lesson> {
    classic::LESSONS.iter()
}

/// The lessons for someone who plays this game, easiest first. There are always some.
pub fn path(_ruleset: Ruleset) -> &'static [Lesson] {
    classic::LESSONS
}
