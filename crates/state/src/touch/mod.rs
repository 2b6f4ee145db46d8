//! Tells the presses that are meant from those that are not.
//!
//! The page reports where and when each press happens, and these types say what it means. They
//! read no clock and no page, so every rule has a plain Rust test.

mod double_press;
mod fingers;
mod spot;

pub use double_press::DoublePress;
pub use fingers::{Fingers, Intent, RESTING_MS, Touch};
pub use spot::Spot;
