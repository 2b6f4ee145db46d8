//! The parts of the page around the board.

mod alerts;
mod bar;
mod confetti;
mod lesson;
mod next_steps;
mod opponent;
mod players;
mod strip;

pub use alerts::Alerts;
pub use bar::Bar;
pub use confetti::Confetti;
pub use next_steps::NextSteps;
pub use opponent::Opponent;
pub use players::Players;
pub use strip::Strip;
