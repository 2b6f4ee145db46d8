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
    /// The choice that gives these players these times.
    pub(crate) fn giving([usual, own]: [Allowance; 2], players: [Who; 2]) -> Self {
        Self { usual, exception: (own != usual).then_some((players[1], own)) }
    }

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

    /// Takes time from a player whose turn, after this many moves, is not over yet.
    pub fn spend(&mut self, moves: usize, card: Card, thought_ms: u32) {
        let mut left = self.left_after(moves);
        left[card as usize] = left[card as usize].saturating_sub(thought_ms);
        self.readings.retain(|reading| reading.0 != moves);
        let place = self.readings.partition_point(|reading| reading.0 < moves);
        self.readings.insert(place, (moves, left));
    }

    /// Charges a player for the turn after this many moves, which leaves `moves_after` on the board.
    pub fn end_turn(&mut self, moves: usize, card: Card, thought_ms: u32, moves_after: usize) {
        let (mut left, allowance) = (self.left_after(moves), self.allowances[card as usize]);
        let unspent = left[card as usize].saturating_sub(thought_ms);
        left[card as usize] = match allowance.increment {
            Some(increment) => unspent.saturating_add(increment.saturating_mul(1000)),
            None => allowance.ms(),
        };
        self.readings.retain(|reading| reading.0 < moves_after);
        self.readings.push((moves_after, left));
    }
}
