//! The parts of the page around the board that several screens share.

mod alerts;
mod bar;
mod clock;
mod confetti;
mod next_steps;
mod players;
mod strip;
mod top_row;

pub use alerts::Alerts;
pub use bar::Bar;
pub use confetti::{Burst, Confetti};
pub use next_steps::{NextSteps, StepButtons};
pub use players::Players;
pub use strip::Strip;
pub use top_row::TopRow;
