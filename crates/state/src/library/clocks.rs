//! How long each player may think, and how much of that is left.

use super::{Card, Who};
use serde::{Deserialize, Serialize};

/// One player's time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Allowance {
    pub seconds: u32,
    /// With `None` the time is for each move. Else it is for the game, and each move adds this many seconds.
    pub increment: Option<u32>,
}

/// The clocks that have been chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub usual: Allowance,
    /// One player's own time, which follows them to either card.
    pub exception: Option<(Who, Allowance)>,
}

/// The two clocks of one game, by card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clocks {
    pub allowances: [Allowance; 2],
    /// The milliseconds left after so many moves, so that Undo gives time back with the move.
    readings: Vec<(usize, [u32; 2])>,
}

impl Allowance {
    pub const FAMILY: Self = Self { seconds: 10, increment: None };
    pub const CLUB: Self = Self { seconds: 300, increment: Some(3) };

    fn ms(self) -> u32 {
        self.seconds.saturating_mul(1000)
    }

    /// With this little left, the clock warns.
    pub(crate) fn warning_ms(self) -> u32 {
        if self.increment.is_some() { 10_000 } else { (self.ms() / 3).clamp(1000, 5000) }
    }
}

impl TimeControl {
    /// The first choice of its kind: for each move, or for the game.
    pub fn kind(self) -> Allowance {
        if self.usual.increment.is_some() { Allowance::CLUB } else { Allowance::FAMILY }
    }

    /// Changes the time that this player has, whether it is their own or the usual one.
    #[must_use]
    pub fn with_time(self, who: Who, time: Allowance) -> Self {
        match self.exception {
            Some((own, _)) if own == who => Self { exception: Some((who, time)), ..self },
            _ => Self { usual: time, ..self },
        }
    }

    pub fn for_players(self, players: [Who; 2]) -> [Allowance; 2] {
        players.map(|who| self.exception.filter(|own| own.0 == who).map_or(self.usual, |own| own.1))
    }
}

impl Clocks {
    pub fn new(allowances: [Allowance; 2]) -> Self {
        Self { allowances, readings: Vec::new() }
    }

    /// What each has as the turn after this many moves begins.
    pub fn left_after(&self, moves: usize) -> [u32; 2] {
        let latest = self.readings.iter().rfind(|reading| reading.0 <= moves);
        latest.map_or(self.allowances.map(Allowance::ms), |reading| reading.1)
    }

    /// Charges a player for the move that follows this many.
    pub fn charge(&mut self, moves: usize, card: Card, thought_ms: u32) {
        let mut left = self.left_after(moves);
        self.readings.retain(|reading| reading.0 <= moves);
        if let Some(increment) = self.allowances[card as usize].increment {
            let own = &mut left[card as usize];
            *own = own.saturating_sub(thought_ms).saturating_add(increment.saturating_mul(1000));
            self.readings.push((moves + 1, left));
        }
    }
}
