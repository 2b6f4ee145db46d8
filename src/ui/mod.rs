//! The Leptos components, and every sentence that the player reads.

mod alerts;
mod app;
mod board;
mod cell;
mod computer;
mod controls;
mod dialogs;
mod drawings;
mod icons;
mod keyboard;
mod lesson;
mod looks;
mod next_steps;
mod node;
mod opponent;
mod players;
mod pointer;
mod status;
mod store;
mod widgets;
mod words;

pub use app::App;
