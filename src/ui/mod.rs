//! The Leptos components. Start with `app`, then `board`, `cell`, `status` and `controls`.
//!
//! They draw the state's view, and send it actions. What to draw and to say is decided in the
//! crate `noughts-state`, where plain Rust tests cover it.

mod app;
mod board;
mod cell;
mod controls;
mod status;
mod store;

// A folder for each feature, and for what several of them share.
mod dialogs;
mod far_away;
mod learn;
mod panels;
mod play;
mod review;
mod setup;
mod study;

mod drawing;
mod effects;
mod input;
mod load;
mod widgets;
mod words;

pub use app::App;
pub use load::load;
