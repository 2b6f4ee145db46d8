//! The things that one side of a room can do.

use crate::{Face, Id, Person, Tally};
use noughts_rules::{Game, Player, Point};
use serde::{Deserialize, Serialize};

/// Messages and saves know a kind of event by its place here, so a new kind goes last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Event {
    Introduce(Profile),
    /// The inviter's name and face for the guest, which hold until the guest gives their own.
    Expect(Profile),
    Choose(Way),
    Start(Box<Opening>),
    Move(Point),
    /// Takes back the move just made, which no message has held yet.
    TakeBack,
    /// In Swap2: a side, or with `None` two more stones.
    ChooseSide(Option<Player>),
    Resign,
    OfferDraw,
    AnswerDraw(bool),
    /// The wins that take the match, or `None` for no end.
    PlayTo(Option<u32>),
    NewMatch,
    /// The score from before this invitation, in this match and in all, with the inviter's first.
    /// It includes any game that has ended so far.
    CarryScore([Tally; 2]),
    /// The first game goes on from an older release's links, in which its author had this token.
    Continue {
        game: Id,
        token: Id,
    },
    React(Reaction),
    Leave,
    /// Leaves for a new invitation, which the friend has to open.
    Withdraw,
    /// This invitation takes the place of the room that had this name.
    Replace(Id),
}

/// How a game begins. Only the first game of a room may have moves in it already.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Opening {
    pub game: Game,
    pub authors_side: Player,
    pub swap2: bool,
}

/// An event in one side's list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Entry {
    /// How many of the other side's events its author had.
    pub seen: usize,
    pub event: Event,
}

/// What someone is called in a room, and how they look.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// It may be empty.
    pub name: String,
    pub face: Face,
}

/// How one side sends its messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Way {
    Link,
    /// Through the relay. This is also the record that someone on that device has agreed to it.
    Live,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Reaction {
    Hello,
    WellPlayed,
    Laugh,
    Wow,
    Thinking,
    Oops,
}

impl Event {
    /// Whether the friend has to learn of it before play can go on.
    pub fn is_news(&self) -> bool {
        !matches!(self, Self::Introduce(_) | Self::Expect(_) | Self::Choose(_) | Self::React(_))
    }

    /// A game that begins with its author's move in it counts as one.
    pub fn is_move(&self) -> bool {
        match self {
            Self::Start(opening) => {
                let Opening { game, authors_side, .. } = &**opening;
                !game.moves().is_empty() && game.position().to_play() != *authors_side
            }
            other => matches!(other, Self::Move(_) | Self::ChooseSide(_)),
        }
    }
}

impl Profile {
    pub(crate) fn of(person: &Person) -> Self {
        Self { name: person.name().unwrap_or_default().into(), face: person.face }
    }

    pub(crate) fn nameless(face: Face) -> Self {
        Self { name: String::new(), face }
    }

    /// Gives someone this name, cleaned and cut to length, and this face.
    pub(crate) fn put_on(&self, person: &mut Person) {
        person.rename(&self.name);
        person.face = self.face;
    }
}

impl Reaction {
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::WellPlayed, Self::Laugh, Self::Wow, Self::Thinking, Self::Oops];
}
