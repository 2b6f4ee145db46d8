use noughts_rules::{Game, Point, Ruleset, TextError, Variant, Wanted, text::link_value};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Days since 1 January 1970, by the player's own calendar.
pub type Day = u32;

/// A position, and what the side to move has to do in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub game: Game,
    /// The solver's own moves. A win may also come by the reply to the last of them.
    pub moves: usize,
    #[serde(default)]
    pub goal: Goal,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Force a win.
    #[default]
    Win,
    /// Win at five in a row, with every move before the last a four.
    WinByFours,
    /// Play one of these moves. Every other lets the opponent force a win.
    Stop(Vec<Point>),
    /// Play one of these moves, which are right for some other reason.
    Find(Vec<Point>),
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

/// The board of a game's "win in `moves`" puzzles. A game with none shares those of plain lines.
pub fn puzzle_board(variant: Variant, moves: usize) -> Option<Ruleset> {
    match variant {
        Variant::Renju => None,
        // 3×3 is too short a game for the longer wins.
        Variant::Misere if moves <= 2 => Ruleset::new(3, 3, 3, variant).ok(),
        Variant::Misere => Ruleset::new(4, 4, 3, variant).ok(),
        _ => Ruleset::of(variant, variant.boards().own()?).ok(),
    }
}

pub fn has_own_puzzles(variant: Variant) -> bool {
    puzzle_board(variant, 1).is_some()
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
    pub fn win(game: Game, moves: usize) -> Self {
        Self { game, moves, goal: Goal::Win }
    }

    /// The puzzle in a link, if it has `puzzle=N`. Only the engine can tell whether the claim is true.
    pub fn from_link(text: &str, game: &Game) -> Result<Option<Self>, TextError> {
        let Some(value) = link_value(text, "puzzle")? else { return Ok(None) };
        match value.parse() {
            Ok(moves @ 1..=4) => Ok(Some(Self::win(game.clone(), moves))),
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
