//! Chooses sentences that several screens share. The sentences themselves are in `locales/`.

pub mod alerts;
mod catalogue;
pub mod cells;
pub(crate) mod coach;
pub mod games;
pub(crate) mod moves;
pub mod names;
pub(crate) mod records;
mod text;

pub use catalogue::{Catalogue, MissingWords};
pub use text::Text;

pub use crate::say;
