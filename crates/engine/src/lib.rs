//! The computer player, for every game and board. It is pure: the clock and the seed are passed in.
//!
//! ```
//! use noughts_engine::{Budget, Engine};
//! use noughts_rules::{Game, Strength, Value};
//!
//! let game: Game = "moves=a1b1a2b2".parse()?;
//! let (mut engine, seed) = (Engine::new(1 << 20), 7);
//! let found = engine.analyse(game.position(), Strength::BEST, seed, &mut Budget::work(10_000));
//! let found = found.expect("the game is not over");
//! assert_eq!((found.choice, found.value), ("a3".parse()?, Some(Value::Win)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Engine`] hands each question to the game's [`Searcher`], and [`coach`] answers the page with
//! it.

mod analysis;
mod bits;
mod bounds;
mod budget;
pub mod coach;
mod dial;
mod engine;
mod general;
pub mod gravity;
mod lines;
mod oversights;
mod random;
mod score;
mod searcher;
mod short_wins;
mod skill;
mod table;
pub mod training;
pub mod ultimate;

pub use analysis::Analysis;
pub use budget::{Budget, Clock, Interrupt};
pub use engine::Engine;
pub use searcher::Searcher;
