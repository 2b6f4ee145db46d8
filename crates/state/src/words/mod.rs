//! Chooses sentences that several screens share. The sentences themselves are in `locales/`.

pub mod alerts;
mod catalogue;
pub mod cells;
pub(crate) mod coach;
pub mod games;
pub(crate) mod matches;
pub(crate) mod moves;
pub mod names;
pub(crate) mod places;
pub(crate) mod readout;
pub(crate) mod records;
pub(crate) mod swap2;
mod text;

pub use catalogue::{Catalogue, MissingWords};
pub use readout::Reading;
pub use text::Text;

pub use crate::say;
