//! Puzzles: composing them, checking links, playing the other side, and finding them in a game.
//!
//! All work is counted in nodes, so that a seed gives the same puzzle on every device. The clock
//! is read only as a sign of progress.

mod attempt;
mod boards;
mod compose;
mod daily;
mod defences;
mod effort;
mod games;
mod mistakes;
mod outlook;
mod quality;
mod stock;
mod verify;

pub use attempt::{defend, hint};
pub use compose::compose;
pub use daily::{daily, which_daily};
pub use mistakes::mistakes;
pub use verify::verify;
