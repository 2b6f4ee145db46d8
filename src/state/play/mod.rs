//! Playing the game in hand.

mod invitation;
mod matches;
mod moves;
mod opening;
mod recording;
mod replies;
mod seats;
mod sharing;
mod starting;

pub use moves::Control;
