//! Buttons and fields that know nothing of the game.

mod button;
mod choice;
mod file_button;
mod stepper;
mod switch;

pub use button::Button;
pub use choice::Choice;
pub use file_button::FileButton;
pub use stepper::Stepper;
pub use switch::Switch;
