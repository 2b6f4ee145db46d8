//! Playing far away. docs/far-away.md describes what goes between the two devices.
//!
//! A room is one friend and one score. Each side appends to its own list of events, and the games
//! and the score are a pure function of the two lists. So the two devices agree as soon as they
//! have the same lists, whichever messages were lost, repeated or late.

mod event;
mod exchange;
mod filing;
mod inviting;
mod legacy;
mod link;
mod log;
mod message;
mod replay;
mod room;
mod round;
mod secret;

pub(crate) use event::Event;
pub use event::{Profile, Reaction, Way};
pub(crate) use exchange::Receipt;
pub(crate) use legacy::LegacyLink;
pub(crate) use link::RoomLink;
pub use message::Rejection;
pub(crate) use replay::Replay;
pub use room::Room;
pub(crate) use round::Round;
