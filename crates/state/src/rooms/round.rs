//! One game of a room, and what each event does to it.

use super::{
    event::{Event, Opening},
    log::Place,
};
use crate::{Card, Id, Lineup, Record, Seat, Standing, Unscored, library::Swap2};
use noughts_rules::{EarlyEnd, Player, Point};

#[derive(Clone, Debug)]
pub(crate) struct Round {
    /// This device's player has the first card.
    pub record: Record,
    pub(super) match_number: usize,
    /// Its result is in the score that an invitation has carried over.
    pub(super) is_carried: bool,
    /// Both sides have started it if both pressed Play again at once.
    pub(super) starts: Vec<Place>,
    /// By card: who has made a move or a choice.
    pub has_acted: [bool; 2],
    last_move: Option<Place>,
    /// By card.
    draw_offers: [Option<Place>; 2],
    early_end: Option<(Place, EarlyEnd)>,
}

impl Round {
    pub(super) fn new(id: Id, opening: &Opening, author: Card, cards: [Seat; 2]) -> Self {
        let side = opening.authors_side;
        let lineup = Lineup::new(cards, if author == Card::First { side } else { side.other() });
        let mut round = Self {
            record: Record {
                unscored: Some(Unscored::FarAway),
                swap2: opening.swap2.then(Swap2::default),
                ..Record::new(id, opening.game.start(), lineup)
            },
            match_number: 0,
            is_carried: false,
            starts: Vec::new(),
            has_acted: [opening.game.moves().len() > 1; 2],
            last_move: None,
            draw_offers: [None; 2],
            early_end: None,
        };
        for &point in opening.game.moves() {
            round.place_mark(point).expect("the same moves were legal in the opening");
        }
        round.update_standing();
        round
    }

    /// Who must act now; `None` once the game is over.
    pub fn actor(&self) -> Option<Card> {
        self.record.outcome().is_none().then(|| self.next_on_the_board())
    }

    pub fn was_started_by(&self, card: Card) -> bool {
        self.starts.iter().any(|start| start.card == card)
    }

    pub fn has_offered_draw(&self, card: Card) -> bool {
        self.draw_offers[card as usize].is_some() && self.actor().is_some()
    }

    /// Whether both games had the same board, opening and first player as they began.
    pub(super) fn starts_like(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.record, &other.record);
        ours.game.starts_like(&theirs.game)
            && (ours.opener(), ours.swap2.is_some()) == (theirs.opener(), theirs.swap2.is_some())
    }

    /// `None` if the event breaks the rules. One that has only crossed another on the way does not.
    pub(super) fn apply(&mut self, at: Place, event: &Event) -> Option<()> {
        let (own, other) = (at.card as usize, at.card.other() as usize);
        match *event {
            Event::Move(point) => {
                self.take_turn(at, false)?;
                self.place_mark(point)?;
                self.last_move = Some(at);
            }
            Event::ChooseSide(side) => {
                self.take_turn(at, true)?;
                self.record.choose_side(side).then_some(())?;
            }
            Event::TakeBack => {
                self.last_move.take_if(|last| last.card == at.card)?;
                self.record.seek(self.record.game.moves().len() - 1);
                self.record.game.forget_undone();
            }
            Event::Resign => {
                let end = EarlyEnd::Resigned(self.side_of(at.card));
                self.early_end.get_or_insert((at, end));
            }
            Event::OfferDraw => self.draw_offers[own] = Some(at),
            Event::AnswerDraw(accepts) => {
                let offer = self.draw_offers[other].take_if(|offer| at.knows(*offer));
                if accepts && offer.is_some() {
                    self.early_end.get_or_insert((at, EarlyEnd::Agreed));
                }
            }
            _ => {}
        }
        self.update_standing();
        Some(())
    }

    fn side_of(&self, card: Card) -> Player {
        self.record.lineup.mark(card)
    }

    fn next_on_the_board(&self) -> Card {
        self.record.lineup.card(self.record.actor_after(self.record.game.moves().len()))
    }

    /// A move that has crossed a resignation still stands. A move also declines an offer of a draw.
    fn take_turn(&mut self, at: Place, is_choice: bool) -> Option<()> {
        let stage = self.record.swap2_stage(self.record.game.moves().len());
        let is_allowed = self.next_on_the_board() == at.card
            && stage.is_some_and(|stage| stage.is_choice()) == is_choice
            && self.early_end.is_none_or(|(end, _)| !at.knows(end));
        self.draw_offers[at.card.other() as usize].take_if(|offer| at.knows(*offer));
        (self.has_acted[at.card as usize], self.last_move) = (true, None);
        is_allowed.then_some(())
    }

    fn place_mark(&mut self, point: Point) -> Option<()> {
        let seat = &self.record.lineup[self.record.game.position().to_play()];
        let mover = seat.person().map(|_| seat.who());
        self.record.play(point, mover).ok()
    }

    /// A result on the board outranks an early end that has crossed it.
    fn update_standing(&mut self) {
        let early = self.early_end.map(|(at, end)| match end {
            // In Swap2 the sides may have changed hands since.
            EarlyEnd::Resigned(_) => EarlyEnd::Resigned(self.side_of(at.card)),
            agreed => agreed,
        });
        self.record.standing = match self.record.game.position().outcome() {
            Some(_) => Standing::Ended { match_number: 0, early: None },
            None if early.is_some() => Standing::Ended { match_number: 0, early },
            None => Standing::Going,
        };
    }
}
