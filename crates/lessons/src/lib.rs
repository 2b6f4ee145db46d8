//! A path of lessons for each game. A lesson shows one idea, then sets three positions.
//!
//! ```
//! use noughts_rules::Ruleset;
//!
//! let lesson = &noughts_lessons::path(Ruleset::CLASSIC)[0];
//! assert_eq!(lesson.key, "classic-three");
//!
//! let mut example = lesson.example();
//! assert_eq!(example.redo(), "c3".parse().ok());
//! assert!(example.position().outcome().is_some());
//! assert_eq!(lesson.tasks().len(), 3);
//! ```
//!
//! Lessons are plain data, so the page links no engine. To add one, write it in its game's file
//! under `paths`, say in `tests/lessons/criteria.rs` what makes a move right, and give it
//! `lesson-<key>` and `idea-<key>` in each language.

mod lesson;
mod paths;

pub use lesson::Lesson;
pub use paths::{all, path};
