//! Marks that are on the board before the first move.

use super::{ByPlayer, Outcome, Player, Point, Position, Ruleset, Variant};
use serde::{Deserialize, Serialize};

/// A set-up as it was given. [`super::Game::set_up`] checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub marks: ByPlayer<Vec<Point>>,
    pub turn: Player,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum SetupError {
    #[error("{game} cannot be set up", game = .0.key())]
    NotInGame(Variant),
    #[error("the set-up's {0} is off the {width}x{height} board", width = .1.width(), height = .1.height())]
    OffBoard(Point, Ruleset),
    /// This cell is given two marks.
    #[error("the set-up marks {0} twice")]
    Twice(Point),
    /// This side has won already.
    #[error("in the set-up, {0} has won already")]
    Won(Player),
    #[error("the set-up leaves no move to play")]
    NoMove,
}

/// The empty board, with X to play.
impl Default for Setup {
    fn default() -> Self {
        Self::new(ByPlayer::default(), None)
    }
}

impl Setup {
    /// Unless `turn` says, O plays if X has more marks.
    pub fn new(marks: ByPlayer<Vec<Point>>, turn: Option<Player>) -> Self {
        let by_count = if marks.x.len() > marks.o.len() { Player::O } else { Player::X };
        Self { marks, turn: turn.unwrap_or(by_count) }
    }

    /// The marks and the turn of a position.
    pub fn of(position: &Position) -> Self {
        let own = |side: Player| {
            position.ruleset().points().filter(|&at| position.mark(at) == Some(side)).collect()
        };
        Self { marks: ByPlayer::from_fn(own), turn: position.to_play() }
    }

    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn position(&self, ruleset: Ruleset) -> Result<Position, SetupError> {
        if !self.is_default() && !ruleset.variant().can_be_set_up() {
            return Err(SetupError::NotInGame(ruleset.variant()));
        }
        let mut marks: Vec<(Point, Player)> = Vec::new();
        for side in Player::BOTH {
            for &point in &self.marks[side] {
                ruleset.index(point).ok_or(SetupError::OffBoard(point, ruleset))?;
                if marks.iter().any(|mark| mark.0 == point) {
                    return Err(SetupError::Twice(point));
                }
                marks.push((point, side));
            }
        }
        let position = Position::arranged(ruleset, &marks, self.turn);
        match position.outcome() {
            Some(Outcome::Won(side)) => Err(SetupError::Won(side)),
            _ if position.legal_moves().next().is_none() => Err(SetupError::NoMove),
            _ => Ok(position),
        }
    }
}
