//! What the page asks the worker, and what comes back. Plain data, so the page links no engine.

mod hint;
mod puzzle;
mod review;

pub use hint::{Hint, Reason, Values};
pub use puzzle::{Difficulty, Puzzle};
pub use review::{Judgement, Note, Review, Summary};

use crate::{
    codec::as_variants,
    rules::{Game, Level, Point},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// The computer's move at a level, from a seed.
    Move(Game, Level, u64),
    Hint(Game),
    Values(Game),
    /// The next step of a review, given the positions judged so far, last position first.
    Review(Game, Vec<Judgement>),
    /// A new puzzle, from a seed.
    Compose(Difficulty, u64),
    /// Whether a puzzle from a link is what it claims to be.
    Verify(Puzzle),
    /// The toughest defence, when the attacker has this many moves left.
    Defend(Game, usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Move(Point),
    Hint(Hint),
    Values(Values),
    Judgement(Judgement),
    Review(Review),
    /// `None` for a puzzle that did not stand up.
    Puzzle(Option<Puzzle>),
    /// The reply, and whether it refutes the attack.
    Defence(Point, bool),
}

as_variants!(Question {
    "move" => Move(game, level, seed),
    "hint" => Hint(game),
    "values" => Values(game),
    "review" => Review(game, judged),
    "compose" => Compose(difficulty, seed),
    "verify" => Verify(puzzle),
    "defend" => Defend(game, moves),
});

as_variants!(Answer {
    "move" => Move(point),
    "hint" => Hint(hint),
    "values" => Values(values),
    "judgement" => Judgement(judgement),
    "review" => Review(review),
    "puzzle" => Puzzle(puzzle),
    "defence" => Defence(point, refutes),
});
