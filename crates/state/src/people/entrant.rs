use super::Person;
use crate::Id;
use crate::seat::Seat;
use noughts_rules::Level;
use serde::{Deserialize, Serialize};

/// Someone in a game, with the name and face that they had at the time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entrant {
    Person(Person),
    /// A person on another device, who plays by link.
    Friend(Person),
    Computer(Level),
}

/// Whom a score belongs to, whatever they are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Person(Id),
    Friend(Id),
    Computer(Level),
}

impl Entrant {
    pub fn who(&self) -> Who {
        match self {
            Self::Person(person) => Who::Person(person.id),
            Self::Friend(friend) => Who::Friend(friend.id),
            Self::Computer(level) => Who::Computer(*level),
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

    /// What a plain link says of them.
    pub fn seat(&self) -> Seat {
        self.level().map_or(Seat::Human, Seat::Computer)
    }
}
