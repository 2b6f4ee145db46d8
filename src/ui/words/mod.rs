//! Chooses the sentence for each state. The sentences themselves are in `locales/`.

pub mod alerts;
mod catalogue;
pub mod cells;
pub mod coach;
pub mod games;
pub mod lessons;
pub mod matches;
mod moves;
pub mod names;
pub mod past_games;
pub mod status;
pub mod study;

pub(crate) use catalogue::t;
pub use catalogue::{install, language, text, width};
