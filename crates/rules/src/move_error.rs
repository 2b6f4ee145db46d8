use super::{Foul, Point, Ruleset};
use serde::{Deserialize, Serialize};

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is already over")]
    GameOver,
    /// This cell is not on this board.
    #[error("{0} is off the {width}x{height} board", width = .1.width(), height = .1.height())]
    OffBoard(Point, Ruleset),
    /// This cell holds a mark.
    #[error("{0} is already taken")]
    Taken(Point),
    /// Under gravity, the cell below this one is free.
    #[error("{0} has a free cell below it")]
    Floating(Point),
    /// Under gravity, this cell's column has no room.
    #[error("{0} is in a full column")]
    ColumnFull(Point),
    /// In Ultimate, the last move named another board than this cell's.
    #[error("{0} is not in the board that the last move named")]
    WrongBoard(Point),
    /// In Ultimate, this cell's board is won or full.
    #[error("{0} is in a board that is won or full")]
    ClosedBoard(Point),
    /// In Renju, X may not play this cell.
    #[error("{0} is forbidden to X, as it makes {1}")]
    Forbidden(Point, Foul),
}
