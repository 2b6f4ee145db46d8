use crate::{Card, Id};
use noughts_rules::Ruleset;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dialog {
    Games,
    CustomBoard,
    GomokuRules,
    HowToPlay(Ruleset),
    Learn,
    PastGames,
    Paste,
    /// The link as text, where it can be neither shared nor copied.
    Link,
    /// Who plays on this card.
    Seat(Card),
    /// A person's name and face.
    Person {
        id: Id,
        /// The card that it was reached from, unless that was the group.
        card: Option<Card>,
        is_new: bool,
    },
    /// Turns for three or more: how to start, or how they stand.
    Group,
    Keys,
    Match,
    Finish,
    Settings,
    Language,
    /// Who to play against, from a position in a study.
    PlayFromHere,
    /// Saving and opening, from a study.
    Files,
    /// A study's comment, labels, name and other edits.
    Annotate,
    /// Who resigns.
    Resign,
    /// Whether to resign a game that is well under way, or keep it for later.
    LeaveGame,
    /// The list of rooms, and the way to a new one.
    FarAway,
    /// Whether to leave this room.
    LeaveRoom(Id),
    /// The link and the code for a live room, until the friend joins.
    Invitation,
    Join,
    /// How the open room's messages go.
    Room,
    /// The name and face of the player here, in the open room.
    Profile,
    Reactions,
    /// The link for the friend as text, where it can be neither shared nor copied.
    Letter,
}

impl Dialog {
    /// The dialog that this one is opened from.
    pub fn parent(self) -> Option<Self> {
        match self {
            Self::CustomBoard | Self::GomokuRules | Self::HowToPlay(_) => Some(Self::Games),
            Self::Person { card, .. } => Some(card.map_or(Self::Group, Self::Seat)),
            Self::Paste => Some(Self::PastGames),
            Self::LeaveRoom(_) => Some(Self::FarAway),
            _ => None,
        }
    }

    /// Whether it has nothing to show once the open room has closed.
    pub(crate) fn is_about_a_room(self) -> bool {
        matches!(
            self,
            Self::Invitation
                | Self::Join
                | Self::Room
                | Self::Profile
                | Self::Reactions
                | Self::Letter
        )
    }
}
