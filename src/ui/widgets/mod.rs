//! Buttons and fields that know nothing of the game.

mod button;
mod choice;
mod stepper;
mod switch;

pub use button::Button;
pub use choice::Choice;
pub use stepper::Stepper;
pub use switch::Switch;
