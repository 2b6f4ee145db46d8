//! The Leptos components.
//!
//! Each layer uses only those below it: `app`; then the board, panels and dialogs; then `input`,
//! `effects` and `widgets`; then `words`, `looks`, `drawing`, `games` and the `store`.

mod app;
mod board;
mod cell;
mod controls;
mod dialogs;
mod drawing;
mod effects;
mod games;
mod input;
mod looks;
mod panels;
mod status;
mod store;
mod study;
mod widgets;
mod words;

pub use app::App;
