//! Who plays a game.

use super::{Face, People, Person};
use crate::Id;
use noughts_rules::{ByPlayer, Level, Player};
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// Who sits on a side, with the name and face that they had at the time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Person(Person),
    /// A person on another device.
    Friend(Person),
    Computer(Level),
}

/// The identity behind a [`Seat`], which scores belong to whatever someone is called.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display,
)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    #[strum(to_string = "person-{0}")]
    Person(Id),
    #[strum(to_string = "friend-{0}")]
    Friend(Id),
    #[strum(to_string = "computer-{0}")]
    Computer(Level),
}

/// The picture that stands for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Avatar {
    Animal(Face),
    Robot(Level),
}

/// A player's place on the page. People keep their card while the marks change hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Card {
    First,
    Second,
}

/// The two seats of a game, which can be looked up by mark or by card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    pub(crate) seats: ByPlayer<Seat>,
    /// The mark of the first card.
    pub(crate) first_card: Player,
}

impl Seat {
    pub fn who(&self) -> Who {
        match self {
            Self::Person(person) => Who::Person(person.id),
            Self::Friend(friend) => Who::Friend(friend.id),
            Self::Computer(level) => Who::Computer(*level),
        }
    }

    pub fn avatar(&self) -> Avatar {
        match self {
            Self::Person(person) | Self::Friend(person) => Avatar::Animal(person.face),
            Self::Computer(level) => Avatar::Robot(*level),
        }
    }

    /// The person, if they play on this device.
    pub fn person(&self) -> Option<&Person> {
        if let Self::Person(person) = self { Some(person) } else { None }
    }

    pub fn friend(&self) -> Option<&Person> {
        if let Self::Friend(friend) = self { Some(friend) } else { None }
    }

    pub fn level(&self) -> Option<Level> {
        if let Self::Computer(level) = self { Some(*level) } else { None }
    }

    pub fn is_friend(&self) -> bool {
        matches!(self, Self::Friend(_))
    }
}

impl Who {
    /// The same player, where people have other ids.
    pub(crate) fn translate(self, here: impl Fn(Id) -> Id) -> Self {
        if let Self::Person(id) = self { Self::Person(here(id)) } else { self }
    }
}

impl Card {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    #[must_use]
    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }

    /// The first card's mark, in a game that this card starts.
    pub(crate) fn first_mark_if_starting(self) -> Player {
        if self == Self::First { Player::X } else { Player::O }
    }
}

impl Lineup {
    /// The first card has the mark `first_card`.
    pub(crate) fn new([first, second]: [Seat; 2], first_card: Player) -> Self {
        let (x, o) = if first_card == Player::X { (first, second) } else { (second, first) };
        Self { seats: ByPlayer { x, o }, first_card }
    }

    pub fn mark(&self, card: Card) -> Player {
        if card == Card::First { self.first_card } else { self.first_card.other() }
    }

    pub fn card(&self, side: Player) -> Card {
        if side == self.first_card { Card::First } else { Card::Second }
    }

    pub fn on_card(&self, card: Card) -> &Seat {
        &self[self.mark(card)]
    }

    pub fn cards(&self) -> [Seat; 2] {
        Card::BOTH.map(|card| self.on_card(card).clone())
    }

    /// By card.
    pub fn players(&self) -> [Who; 2] {
        Card::BOTH.map(|card| self.on_card(card).who())
    }

    /// The computer's level on each side that it plays.
    pub fn levels(&self) -> ByPlayer<Option<Level>> {
        ByPlayer::from_fn(|side| self[side].level())
    }

    pub fn friend(&self) -> Option<&Person> {
        self.seats.x.friend().or(self.seats.o.friend())
    }

    /// Who plays here against a friend.
    pub(crate) fn own_id(&self) -> Id {
        let own = self.seats.x.person().or(self.seats.o.person());
        own.map_or(People::FIRST_TWO[0], |person| person.id)
    }

    /// The two people, by card, if both play on this device.
    pub(crate) fn people(&self) -> Option<[Id; 2]> {
        let [first, second] = Card::BOTH.map(|card| self.on_card(card).person());
        Some([first?.id, second?.id])
    }

    /// The person's side and the robot's level, if a person plays the computer.
    pub(crate) fn against_computer(&self) -> Option<(Player, Level)> {
        let side = self.seats.find(|seat| seat.person().is_some())?;
        Some((side, self[side.other()].level()?))
    }

    /// Whether two people play on this device.
    pub fn is_hot_seat(&self) -> bool {
        self.seats.all(|seat| seat.person().is_some())
    }

    pub fn has_computer(&self) -> bool {
        !self.levels().all(Option::is_none)
    }

    pub fn has_two_computers(&self) -> bool {
        self.levels().all(Option::is_some)
    }

    /// The same players, with the names and faces that they have now.
    #[must_use]
    pub(crate) fn up_to_date(&self, people: &People) -> Self {
        let seats = ByPlayer::from_fn(|side| {
            let now = self[side].person().and_then(|person| people.get(person.id));
            now.cloned().map_or_else(|| self[side].clone(), Seat::Person)
        });
        Self { seats, ..*self }
    }
}

impl Index<Player> for Lineup {
    type Output = Seat;

    fn index(&self, side: Player) -> &Seat {
        &self.seats[side]
    }
}

impl IndexMut<Player> for Lineup {
    fn index_mut(&mut self, side: Player) -> &mut Seat {
        &mut self.seats[side]
    }
}
