//! What a game is worth, and to whom.

use super::Card;
use crate::Who;
use serde::{Deserialize, Serialize};

/// Two players, in an order that does not depend on where they sit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pairing([Who; 2]);

/// One game's result, in one match of one pairing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Credit {
    pub pairing: Pairing,
    pub match_number: u32,
    result: PairResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum PairResult {
    FormerWon,
    LatterWon,
    Draw,
}

/// The score of the two cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub first: u32,
    pub second: u32,
    pub draws: u32,
}

/// The match that a pairing is in. A new one starts from nothing, and the old one's games stay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub number: u32,
    /// The wins that take it. `None` has no end.
    pub first_to: Option<u32>,
}

impl Pairing {
    pub fn of([first, second]: [Who; 2]) -> Self {
        Self([first.min(second), first.max(second)])
    }

    pub fn translate(self, here: impl Fn(Who) -> Who) -> Self {
        Self::of(self.0.map(here))
    }
}

impl Credit {
    /// `players` are by card. A draw has no `winner`.
    pub fn new(players: [Who; 2], winner: Option<Card>, match_number: u32) -> Self {
        let pairing = Pairing::of(players);
        let result = match winner {
            None => PairResult::Draw,
            Some(card) if (card == Card::First) == (pairing.0 == players) => PairResult::FormerWon,
            Some(_) => PairResult::LatterWon,
        };
        Self { pairing, match_number, result }
    }

    pub fn translate(self, here: impl Fn(Who) -> Who) -> Self {
        let winner = match self.result {
            PairResult::FormerWon => Some(Card::First),
            PairResult::LatterWon => Some(Card::Second),
            PairResult::Draw => None,
        };
        Self::new(self.pairing.0.map(here), winner, self.match_number)
    }
}

impl Tally {
    pub fn wins(self, card: Card) -> u32 {
        match card {
            Card::First => self.first,
            Card::Second => self.second,
        }
    }

    pub fn leader(self) -> Option<Card> {
        let ahead = if self.first > self.second { Card::First } else { Card::Second };
        (self.first != self.second).then_some(ahead)
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }
}

impl Match {
    pub fn winner(self, tally: Tally) -> Option<Card> {
        tally.leader().filter(|&card| self.first_to.is_some_and(|wins| tally.wins(card) >= wins))
    }
}
