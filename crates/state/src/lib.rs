//! What the page's one signal holds, what each screen shows of it, and how it is saved.
//!
//! There is no browser in here. An [`Action`] goes in, and a [`view::View`] comes out:
//!
//! ```
//! use noughts_state::{Action, State};
//!
//! let mut state = State::new(1);
//! state.apply(Action::Move("b2".parse()?));
//! assert_eq!(state.view().status.phase, Some("o-to-play"));
//! # Ok::<(), noughts_rules::TextError>(())
//! ```
//!
//! A *card* is a player's place on the page, and a *side* is X or O. The *dial* is the computer's
//! strength, from 0 to 100.

mod action;
pub mod board;
mod dialog;
mod far_away;
mod feedback;
pub mod games;
mod id;
pub mod keyboard;
mod language;
pub mod learn;
mod library;
mod links;
mod locale;
mod navigation;
pub mod past_games;
mod questions;
mod rooms;
pub mod saving;
pub mod screens;
mod settings;
mod state;
mod tab;
pub mod touch;
pub mod view;
pub mod words;

pub use action::{Action, Destination};
pub use dialog::Dialog;
pub use feedback::{Alert, Feedback, Notice, OldLink};
pub use id::Id;
pub use language::Language;
pub use library::{
    Allowance, Avatar, Card, Change, Face, History, LegacyId, Library, Lineup, List,
    MAX_NAME_CHARS, MAX_PEOPLE, Match, People, Person, Query, Record, Seat, Source, Standing,
    Studies, Study, Swap2Stage, Tally, TimeControl, Unscored, Who,
};
pub use locale::Locale;
pub use rooms::{Profile, Reaction, Rejection, Room, Way};
pub use settings::{Help, Settings, Theme};
pub use state::State;
