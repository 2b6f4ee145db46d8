//! One game: what was played, when, and by whom. Scores are worked out from these alone.

use super::{
    movers::{Mover, Movers},
    score::{Credit, Pairing},
};
use crate::{Entrant, Id, People, Who, play::Swap2};
use noughts_rules::{ByPlayer, Game, MoveError, Outcome, Player, Point};
use serde::{Deserialize, Serialize};

/// A player's place on the page. People keep their card while the marks change hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Card {
    First,
    Second,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub id: Id,
    /// When it was last played, in milliseconds since 1970. Version 1 kept no dates.
    pub date: Option<u64>,
    /// Rises each time that it is stored, so a tab can tell that another has played on.
    pub revision: u32,
    pub game: Game,
    pub seats: ByPlayer<Entrant>,
    /// The mark of the first card.
    first_card: Player,
    pub(crate) movers: Movers,
    /// The number of the match that it ended in. It stays set while Undo only looks back.
    pub finished_in: Option<u32>,
    /// It branched from a game that had its result already, so it never scores.
    pub is_copy: bool,
    pub link: Option<ByLink>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) swap2: Option<Swap2>,
}

/// A game with a friend on another device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByLink {
    /// What both devices call the game.
    pub id: Id,
    /// The number of moves in the last link sent. They can no longer be changed.
    pub sent: Option<usize>,
}

impl Record {
    /// A game with no moves, in which the first card has the mark `first_card`.
    pub(crate) fn new(
        id: Id,
        game: Game,
        [first, second]: [Entrant; 2],
        first_card: Player,
    ) -> Self {
        let (x, o) = if first_card == Player::X { (first, second) } else { (second, first) };
        Self {
            id,
            date: None,
            revision: 0,
            game,
            seats: ByPlayer { x, o },
            first_card,
            movers: Movers::default(),
            finished_in: None,
            is_copy: false,
            link: None,
            swap2: None,
        }
    }

    pub fn mark(&self, card: Card) -> Player {
        match card {
            Card::First => self.first_card,
            Card::Second => self.first_card.other(),
        }
    }

    pub fn card(&self, side: Player) -> Card {
        if side == self.first_card { Card::First } else { Card::Second }
    }

    pub fn on_card(&self, card: Card) -> &Entrant {
        &self.seats[self.mark(card)]
    }

    pub fn cards(&self) -> [&Entrant; 2] {
        [Card::First, Card::Second].map(|card| self.on_card(card))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.position().outcome()
    }

    /// Who made each move on the board.
    pub fn movers(&self) -> impl Iterator<Item = Mover> {
        (0..self.game.moves().len()).map(|index| self.movers.of(index))
    }

    /// Whether two people play it on this device.
    pub fn is_hot_seat(&self) -> bool {
        self.seats.all(|entrant| entrant.person().is_some())
    }

    pub fn has_computer(&self) -> bool {
        self.seats.find(|entrant| entrant.level().is_some()).is_some()
    }

    /// Whether the marks may still change hands: there is no move, and no friend who expects one.
    pub(crate) fn is_unplayed(&self) -> bool {
        self.game.history().is_empty() && self.link.is_none()
    }

    /// Whether any mark on the board came in a link or a set-up.
    pub fn is_from_link(&self) -> bool {
        !self.game.setup().is_default()
            || self.movers.within(self.game.moves().len()).any(|(_, mover)| mover == Mover::Link)
    }

    /// Whether the moves so far are those of the players now seated. Against the computer, that
    /// means all of them: a link may hold any position.
    pub fn is_fair(&self) -> bool {
        let has_computer = self.has_computer();
        if has_computer && !self.game.setup().is_default() {
            return false;
        }
        self.movers.within(self.game.moves().len()).all(|(index, mover)| match mover {
            Mover::Here(Who::Friend(_)) => false,
            Mover::Here(who) => who == self.seats[self.game.side_after(index)].who(),
            Mover::Link => !has_computer,
        })
    }

    /// What this game adds to the score.
    pub(crate) fn credit(&self) -> Option<Credit> {
        let (outcome, match_number) = (self.outcome()?, self.finished_in?);
        let winner = match outcome {
            Outcome::Won(side) => Some(self.card(side)),
            Outcome::Draw => None,
        };
        (self.is_played_here() && !self.is_copy && self.is_fair())
            .then(|| Credit::new(self.players(), winner, match_number))
    }

    /// By card.
    pub fn players(&self) -> [Who; 2] {
        self.cards().map(Entrant::who)
    }

    pub(crate) fn pairing(&self) -> Pairing {
        Pairing::of(self.players())
    }

    /// Whether both are records of one game with one friend.
    pub(crate) fn is_same_by_link(&self, other: &Self) -> bool {
        let is_same_link = self.link.zip(other.link).is_some_and(|(a, b)| a.id == b.id);
        is_same_link && self.pairing() == other.pairing()
    }

    /// Whether any move on the board was made on this device.
    pub(crate) fn is_played_here(&self) -> bool {
        self.movers.within(self.game.moves().len()).any(|(_, mover)| mover != Mover::Link)
    }

    /// How many of the moves of `other` this game begins with, undone ones included.
    pub(crate) fn moves_shared_with(&self, other: &Game) -> usize {
        let pairs = self.game.history().iter().zip(other.moves());
        pairs.take_while(|(ours, theirs)| ours == theirs).count()
    }

    /// Whether this game passes through the position of `other`, by the same moves.
    pub(crate) fn follows(&self, other: &Game) -> bool {
        self.game.starts_like(other) && self.game.moves().starts_with(other.moves())
    }

    pub(crate) fn seat(&mut self, [first, second]: [Entrant; 2], first_card: Player) {
        self.first_card = first_card;
        (self.seats[first_card], self.seats[first_card.other()]) = (first, second);
    }

    /// Moves a player to the first card, with their mark.
    pub(crate) fn show_first(&mut self, side: Player) {
        self.first_card = side;
    }

    pub(crate) fn play(&mut self, point: Point, mover: Mover) -> Result<(), MoveError> {
        let index = self.game.moves().len();
        self.game.play(point)?;
        self.movers.set(index, mover);
        Ok(())
    }

    /// Takes up the names and faces that its people have now.
    pub(crate) fn update_people(&mut self, people: &People) {
        for side in Player::BOTH {
            if let Entrant::Person(person) = &mut self.seats[side]
                && let Some(now) = people.get(person.id)
            {
                person.clone_from(now);
            }
        }
    }

    /// Gives its people the ids that they have on this device.
    pub(crate) fn translate(&mut self, here: impl Fn(Who) -> Who) {
        for side in Player::BOTH {
            if let Entrant::Person(person) = &mut self.seats[side]
                && let Who::Person(id) = here(Who::Person(person.id))
            {
                person.id = id;
            }
        }
        self.movers.replace(|_, mover| match mover {
            Mover::Here(who) => Mover::Here(here(who)),
            Mover::Link => Mover::Link,
        });
    }
}
