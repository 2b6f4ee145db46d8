//! Tic-tac-toe on any grid from 3×3 to 20×20.
//!
//! ```
//! use noughts::{Game, Outcome, Player, Rule, Ruleset, Variant};
//!
//! // Play a classic game. `a1` is bottom left.
//! let mut game = Game::new(Ruleset::CLASSIC);
//! for cell in ["b2", "a2", "a1", "c3", "c1", "b1"] {
//!     game.play(cell.parse()?)?;
//! }
//!
//! // An illegal move says why, and changes nothing.
//! let refusal = game.play("b2".parse()?).unwrap_err();
//! assert_eq!(refusal.to_string(), "b2 is already taken");
//!
//! game.play("a3".parse()?)?;
//! assert_eq!(game.position().outcome(), Some(Outcome::Won(Player::X)));
//! game.undo();
//! assert_eq!(game.position().outcome(), None);
//!
//! // One notation serves links, saves and the command line.
//! assert_eq!(game.to_string(), "board=3x3&win=3&moves=b2a2a1c3c1b1");
//! let gomoku: Game = "board=15x15&rule=exact&moves=h8i9h9".parse()?;
//! assert_eq!(gomoku.ruleset(), Ruleset::new(15, 15, 5, Rule::Exact)?);
//!
//! // Other games have the same interface.
//! let empty = Game::new(Ruleset::new(7, 6, 4, Variant::Gravity)?);
//! assert_eq!(empty.to_string(), "board=7x6&win=4&rule=gravity");
//! let gravity: Game = "rule=gravity&moves=d1d2".parse()?;
//! assert_eq!(gravity.ruleset().variant(), Variant::Gravity);
//! assert_eq!(gravity.position().legal_moves().count(), 7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[doc(inline)]
pub use noughts_rules::{
    Foul, Game, Line, MoveError, Outcome, Player, Point, Position, Rule, Ruleset, RulesetError,
    TextError, Variant,
};
