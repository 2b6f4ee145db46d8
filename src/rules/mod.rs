//! The rules of the game and its notation. Pure, and the base of every other module.

mod by_player;
mod foul;
mod game;
mod keypad;
mod lines;
mod look_ahead;
mod move_error;
mod notation;
mod outcome;
mod player;
mod point;
mod position;
mod ruleset;
mod seat;
mod setup;
mod stored;
mod text_error;
mod tree;
mod variants;

pub use by_player::ByPlayer;
pub(crate) use foul::Content;
pub use foul::Foul;
pub use game::Game;
pub use keypad::KeyOrder;
pub use move_error::MoveError;
pub use outcome::{Line, Outcome, Value};
pub use player::Player;
pub use point::{DIRECTIONS, Point};
pub use position::Position;
pub use ruleset::{Rule, Ruleset, RulesetError};
pub use seat::{Level, Seat};
pub use setup::{Setup, SetupError};
pub use text_error::{Excerpt, MoveFault, Refusal, TextError, Wanted};
pub use tree::{GameTree, Node};
pub use variants::{Boards, Keypad, Size, SmallBoard, Variant};
