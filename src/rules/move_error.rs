use super::{Foul, Point, Ruleset};
use std::{error::Error, fmt};

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    GameOver,
    /// This cell is not on this board.
    OffBoard(Point, Ruleset),
    /// This cell holds a mark.
    Taken(Point),
    /// Under gravity, the cell below this one is free.
    Floating(Point),
    /// Under gravity, this cell's column has no room.
    ColumnFull(Point),
    /// In Ultimate, the last move named another board than this cell's.
    WrongBoard(Point),
    /// In Ultimate, this cell's board is won or full.
    ClosedBoard(Point),
    /// In Renju, X may not play this cell.
    Forbidden(Point, Foul),
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is already over"),
            Self::OffBoard(point, ruleset) => {
                write!(f, "{point} is off the {}x{} board", ruleset.width(), ruleset.height())
            }
            Self::Taken(point) => write!(f, "{point} is already taken"),
            Self::Floating(point) => write!(f, "{point} has a free cell below it"),
            Self::ColumnFull(point) => write!(f, "{point} is in a full column"),
            Self::WrongBoard(point) => {
                write!(f, "{point} is not in the board that the last move named")
            }
            Self::ClosedBoard(point) => write!(f, "{point} is in a board that is won or full"),
            Self::Forbidden(point, foul) => {
                write!(f, "{point} is forbidden to X, as it makes {foul}")
            }
        }
    }
}

impl Error for MoveError {}
