//! Puzzles, their links, and the ways to ask for one.

use crate::PuzzleKind;
use noughts_rules::{Game, Player, Point, Position, Ruleset, TextError, Wanted, text::link_value};
use serde::{Deserialize, Serialize};
use std::{fmt, hash::Hasher};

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
    /// The claim is proved false: there is no such win, or no threat that only a few moves stop.
    NoSuchWin,
    /// The claim may be true, but it is beyond the search.
    CannotCheck,
}

/// A request for a new puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compose {
    /// The game that it is for. See [`crate::puzzle_home`].
    pub home: Ruleset,
    pub kind: PuzzleKind,
    pub seed: u64,
    /// The fingerprints of the puzzles that the player has had, oldest first.
    pub seen: Vec<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DailySize {
    /// A win in one or two on a small board, for a young child.
    Small,
    /// A win in three or four on a large board.
    Big,
}

impl DailySize {
    pub const BOTH: [Self; 2] = [Self::Small, Self::Big];
}

/// Names one of a day's two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Daily {
    pub day: Day,
    pub size: DailySize,
}

impl Puzzle {
    /// No win by fours is longer than this.
    pub const MOST_MOVES_BY_FOURS: usize = 10;

    pub fn win(game: Game, moves: usize) -> Self {
        Self { game, moves, goal: Goal::Win }
    }

    pub fn win_by_fours(game: Game, moves: usize) -> Self {
        Self { game, moves, goal: Goal::WinByFours }
    }

    pub fn stop(game: Game, answers: Vec<Point>) -> Self {
        Self { game, moves: 1, goal: Goal::Stop(answers) }
    }

    /// The puzzle that a link claims, if it has `puzzle=`. Only the engine can tell whether the
    /// claim is true, and fill in the length of a win by fours or the moves that defend.
    pub fn from_link(text: &str, game: &Game) -> Result<Option<Self>, TextError> {
        let Some(value) = link_value(text, "puzzle")? else { return Ok(None) };
        let game = game.clone();
        Ok(Some(match value.parse() {
            Ok(moves @ 1..=PuzzleKind::LONGEST_WIN) => Self::win(game, moves),
            _ if value == "fours" => Self::win_by_fours(game, Self::MOST_MOVES_BY_FOURS),
            _ if value == "stop" => Self::stop(game, Vec::new()),
            _ => return Err(TextError::bad_value("puzzle", &value, Wanted::PuzzleLength)),
        }))
    }

    pub fn kind(&self) -> PuzzleKind {
        match self.goal {
            Goal::Win => PuzzleKind::Win(self.moves),
            Goal::WinByFours => PuzzleKind::Fours,
            Goal::Stop(_) | Goal::Find(_) => PuzzleKind::Stop,
        }
    }

    /// The board and the marks, and not their order, make it the same puzzle. Devices store these
    /// numbers, so they must never change.
    pub fn fingerprint(&self) -> u64 {
        Self::fingerprint_of(self.game.position())
    }

    /// The [`Self::fingerprint`] that any puzzle in this position has.
    pub fn fingerprint_of(position: &Position) -> u64 {
        let cells = position.ruleset().points().map(|point| position.mark(point));
        let marks: String = cells.map(|mark| mark.map_or("-", Player::key)).collect();
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(format!("{} {marks}", Game::new(position.ruleset())).as_bytes());
        hasher.finish()
    }
}

/// The text of its link. The engine cannot check a [`Goal::Find`], so that is a plain position.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = &self.game;
        match self.goal {
            Goal::Win => write!(f, "{game}&puzzle={}", self.moves),
            Goal::WinByFours => write!(f, "{game}&puzzle=fours"),
            Goal::Stop(_) => write!(f, "{game}&puzzle=stop"),
            Goal::Find(_) => write!(f, "{game}"),
        }
    }
}
