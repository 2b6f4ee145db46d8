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
mod swap2;

pub use moves::Control;
pub use swap2::{Swap2, Swap2Stage};
