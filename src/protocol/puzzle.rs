use crate::rules::{Game, TextError, link_value};
use serde::{Deserialize, Serialize};
use std::fmt;

/// The side to move can force a win in `moves` of their own moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub game: Game,
    pub moves: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn moves(self) -> usize {
        self as usize + 2
    }
}

impl Puzzle {
    /// The puzzle in a link, if it has `puzzle=N`. Only the engine can tell whether the claim is true.
    pub fn from_link(text: &str, game: &Game) -> Result<Option<Self>, TextError> {
        let Some(value) = link_value(text, "puzzle")? else { return Ok(None) };
        match value.parse() {
            Ok(moves @ 2..=4) => Ok(Some(Self { game: game.clone(), moves })),
            _ => Err(TextError::bad_value("puzzle", &value, "2, 3 or 4")),
        }
    }

    pub fn difficulty(&self) -> Difficulty {
        Difficulty::ALL[self.moves.clamp(2, 4) - 2]
    }
}

/// The text of its link.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}&puzzle={}", self.game, self.moves)
    }
}
