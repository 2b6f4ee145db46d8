use crate::{
    records::link_value,
    rules::{Game, TextError, Variant, Wanted},
};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Days since 1 January 1970, by the player's own calendar.
pub type Day = u32;

/// The side to move can force a win in `moves` of their own moves, and the reply to the last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub game: Game,
    pub moves: usize,
}

/// Why a puzzle from a link does not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleFault {
    /// It is proved that the quickest forced win, if there is one, has another length.
    NoSuchWin,
    /// The claim may be true, but its rule or its size is beyond the search.
    CannotCheck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    /// A win in one on 3×3, for the youngest.
    Starter,
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Starter, Self::Easy, Self::Medium, Self::Hard];

    pub fn moves(self) -> usize {
        match self {
            Self::Starter => 1,
            Self::Easy => 2,
            Self::Medium => 3,
            Self::Hard => 4,
        }
    }

    /// Those that a game has puzzles of. One with none of its own gets the line puzzles.
    pub fn offered(variant: Variant) -> Vec<Self> {
        let has_board = |difficulty: &Self| variant.puzzle_board(difficulty.moves()).is_some();
        Self::ALL.into_iter().filter(|kind| has_board(kind) || !variant.has_own_puzzles()).collect()
    }

    /// That of the daily puzzle.
    pub fn of_day(day: Day) -> Self {
        match day % 3 {
            0 => Self::Easy,
            1 => Self::Medium,
            _ => Self::Hard,
        }
    }
}

impl Puzzle {
    /// The puzzle in a link, if it has `puzzle=N`. Only the engine can tell whether the claim is true.
    pub fn from_link(text: &str, game: &Game) -> Result<Option<Self>, TextError> {
        let Some(value) = link_value(text, "puzzle")? else { return Ok(None) };
        match value.parse() {
            Ok(moves @ 1..=4) => Ok(Some(Self { game: game.clone(), moves })),
            _ => Err(TextError::bad_value("puzzle", &value, Wanted::PuzzleLength)),
        }
    }

    pub fn difficulty(&self) -> Difficulty {
        let fits = |difficulty: &Difficulty| self.moves <= difficulty.moves();
        Difficulty::ALL.into_iter().find(fits).unwrap_or(Difficulty::Hard)
    }
}

/// The text of its link.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}&puzzle={}", self.game, self.moves)
    }
}
