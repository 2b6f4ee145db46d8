//! The dialogs for playing someone far away. The game itself is drawn like any other.

mod invitation;
mod profile;
mod reactions;
mod room;
mod rooms;
mod ways;

pub use invitation::{Invitation, Join};
pub use profile::OwnProfile;
pub use reactions::Reactions;
pub use room::RoomOptions;
pub use rooms::{FarAway, LeaveRoom};
