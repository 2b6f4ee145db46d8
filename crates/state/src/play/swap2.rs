//! The Swap2 opening. Until the sides are chosen, whoever opens sits as X.

use crate::{Card, Mover, Record, State};
use noughts_protocol::Swap2Step;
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

    fn seat(self) -> Player {
        match self {
            Self::PlaceThree | Self::Choose => Player::X,
            Self::ChooseOrAdd | Self::PlaceTwo => Player::O,
        }
    }
}

impl Swap2 {
    /// The stones that Undo can no longer take back.
    pub(super) fn fixed_moves(self) -> usize {
        self.settled.map_or(0, |(moves, _)| moves)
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
    /// Whether no move has followed the choice of sides.
    pub fn has_just_chosen_sides(&self) -> bool {
        self.opener().is_some()
            && self.swap2.map(Swap2::fixed_moves) == Some(self.game.moves().len())
    }

    /// The seat that must act after so many moves.
    pub fn actor_after(&self, moves: usize) -> Player {
        let stage = self.swap2.and_then(|swap2| swap2.stage(moves));
        stage.map_or(self.game.side_after(moves), Swap2Stage::seat)
    }

    /// Who placed the first three stones, if that is no longer plain from the seats.
    pub(super) fn opener(&self) -> Option<Card> {
        self.swap2?.settled.map(|(_, opener)| opener)
    }

    /// Takes back the choice to add two stones, when Undo goes back before it.
    pub(super) fn rewind_swap2(&mut self) {
        if let Some(swap2) = &mut self.swap2 {
            swap2.adds_two &= self.game.moves().len() >= 3;
        }
    }
}

impl State {
    pub fn swap2_stage(&self) -> Option<Swap2Stage> {
        self.tab.record.swap2.filter(|_| self.is_playing())?.stage(self.game().moves().len())
    }

    /// The seat that must act now. In Swap2 it places stones of both colours.
    pub fn actor(&self) -> Option<Player> {
        self.turn().map(|_| self.actor_after(self.game().moves().len()))
    }

    pub(super) fn actor_after(&self, moves: usize) -> Player {
        if self.is_playing() {
            self.tab.record.actor_after(moves)
        } else {
            self.game().side_after(moves)
        }
    }

    /// Whether a person on this device has to choose now.
    pub fn must_choose_side(&self) -> bool {
        self.swap2_stage().is_some_and(Swap2Stage::is_choice) && self.is_actor_here()
    }

    /// A person's choice: a side, or with `None` two more stones.
    pub(crate) fn choose_side_by_hand(&mut self, side: Option<Player>) {
        if self.must_choose_side() {
            self.choose_side(side);
        }
    }

    pub(crate) fn take_swap2_step(&mut self, step: Swap2Step) {
        match step {
            Swap2Step::Take(side) => self.choose_side(Some(side)),
            Swap2Step::Place(stones) => {
                self.choose_side(None);
                stones.into_iter().for_each(|point| self.play(point));
            }
        }
    }

    fn choose_side(&mut self, side: Option<Player>) {
        let mut record = self.tab.record.clone();
        match (self.swap2_stage(), side) {
            (Some(Swap2Stage::ChooseOrAdd), None) => {
                record.swap2 = Some(Swap2 { adds_two: true, settled: None });
            }
            (Some(stage), Some(side)) if stage.is_choice() => {
                settle(&mut record, side != stage.seat())
            }
            _ => return,
        }
        self.board_changed();
        self.record_progress(record);
    }
}

fn settle(record: &mut Record, swaps: bool) {
    let stones = record.game.moves().to_vec();
    let settled = Some((stones.len(), record.card(Player::X)));
    record.swap2 = Some(Swap2 { adds_two: false, settled });
    if swaps {
        record.seat(record.cards().map(Clone::clone), record.mark(Card::Second));
    }
    // Each stone counts as its new owner's move, so that the game is scored.
    record.game = record.game.start();
    for point in stones {
        let owner = record.seats[record.game.position().to_play()].who();
        record.play(point, Mover::Here(owner)).expect("the same stones were legal just now");
    }
}
