//! The Swap2 opening. Until the sides are chosen, whoever opens sits as X.

use super::{Card, Lineup, Record};
use noughts_rules::Player;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swap2 {
    /// The second player has chosen to place two stones, and not a side.
    adds_two: bool,
    /// Once the sides are chosen: the stones that were then on the board, and who had opened.
    settled: Option<(usize, Card)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap2Stage {
    PlaceThree,
    ChooseOrAdd,
    PlaceTwo,
    Choose,
}

impl Swap2Stage {
    pub fn is_choice(self) -> bool {
        matches!(self, Self::ChooseOrAdd | Self::Choose)
    }

    /// Whether a side, or with `None` two more stones, may be chosen now.
    pub(crate) fn offers(self, side: Option<Player>) -> bool {
        if side.is_some() { self.is_choice() } else { self == Self::ChooseOrAdd }
    }

    fn seat(self) -> Player {
        match self {
            Self::PlaceThree | Self::Choose => Player::X,
            Self::ChooseOrAdd | Self::PlaceTwo => Player::O,
        }
    }
}

impl Swap2 {
    /// The stones that Undo can no longer take back.
    pub(crate) fn fixed_moves(self) -> usize {
        self.settled.map_or(0, |(moves, _)| moves)
    }

    /// Going back before the choice to add two stones takes that choice back too.
    pub(super) fn rewound_to(self, moves: usize) -> Self {
        Self { adds_two: self.adds_two && moves >= 3, ..self }
    }

    fn stage(self, moves: usize) -> Option<Swap2Stage> {
        self.settled.is_none().then_some(match moves {
            0..3 => Swap2Stage::PlaceThree,
            3 if !self.adds_two => Swap2Stage::ChooseOrAdd,
            3 | 4 => Swap2Stage::PlaceTwo,
            _ => Swap2Stage::Choose,
        })
    }
}

impl Record {
    pub(crate) fn swap2_stage(&self, moves: usize) -> Option<Swap2Stage> {
        self.swap2?.stage(moves)
    }

    /// Whether the sides were chosen when there were this many stones.
    pub(crate) fn chose_sides_at(&self, moves: usize) -> bool {
        self.swap2.and_then(|swap2| swap2.settled).is_some_and(|(stones, _)| stones == moves)
    }

    /// The seat that must act after so many moves. In Swap2 it places stones of both colours.
    pub fn actor_after(&self, moves: usize) -> Player {
        self.swap2_stage(moves).map_or(self.game.side_after(moves), Swap2Stage::seat)
    }

    /// Who made the first move, whichever sides were then chosen.
    pub(crate) fn opener(&self) -> Card {
        let settled = self.swap2.and_then(|swap2| swap2.settled);
        settled.map_or(self.lineup.card(Player::X), |(_, opener)| opener)
    }

    /// Takes a side, or with `None` two more stones. Returns whether that was on offer.
    pub(crate) fn choose_side(&mut self, side: Option<Player>) -> bool {
        if !self.swap2_stage(self.game.moves().len()).is_some_and(|stage| stage.offers(side)) {
            return false;
        }
        match side {
            Some(side) => self.take_side(side),
            None => self.swap2 = Some(Swap2 { adds_two: true, settled: None }),
        }
        true
    }

    /// Whoever has the choice plays `side` from now on.
    fn take_side(&mut self, side: Player) {
        let stones = self.game.moves().to_vec();
        let swaps = side != self.actor_after(stones.len());
        self.swap2 = Some(Swap2 { adds_two: false, settled: Some((stones.len(), self.opener())) });
        if swaps {
            self.lineup = Lineup::new(self.lineup.cards(), self.lineup.mark(Card::Second));
        }
        // Each stone counts as its new owner's move, so that the game is scored.
        self.game = self.game.start();
        for point in stones {
            let owner = self.lineup[self.game.position().to_play()].who();
            self.play(point, Some(owner)).expect("the same stones were legal just now");
        }
    }
}
