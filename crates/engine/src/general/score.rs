//! Exact scores, for the side to move. A draw is 0, and a win is worth less the later the game
//! ends.
//!
//! They count moves from the start of the game, so a score means the same at every depth.

use noughts_rules::{Position, Value};

pub type Score = i16;

pub const DRAW: Score = 0;
/// Every win scores at least this.
pub const ANY_WIN: Score = 1;
/// No game has this many moves.
pub const LIMIT: Score = 10_000;

/// The score of a win that ends the game `plies` from now.
pub fn win_in(position: &Position, plies: u16) -> Score {
    LIMIT - position.moves_played() as Score - plies as Score
}

/// The least score of a side that has not lost `plies` from now.
pub fn outlasting(position: &Position, plies: u16) -> Score {
    1 - win_in(position, plies)
}

/// The plies from `position` to the end of a game won or lost with this score.
pub fn plies(position: &Position, score: Score) -> u16 {
    (win_in(position, 0) - score.abs()) as u16
}

/// Scores a finished game, and returns `None` for one that goes on.
pub fn of_finished(position: &Position) -> Option<Score> {
    Some(match position.outcome()?.value_for(position.to_play()) {
        Value::Win => win_in(position, 0),
        Value::Draw => DRAW,
        Value::Loss => -win_in(position, 0),
    })
}
