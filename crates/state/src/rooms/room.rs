//! What a device keeps of one room.

use super::{
    Event, Replay, Way,
    event::Entry,
    legacy::LegacyGame,
    log::Log,
    message::Device,
    secret::{Secret, random_bytes},
};
use crate::{Card, Id, library::Revision};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    /// What this device calls it, under any invitation.
    pub id: Id,
    /// What links call it under its present secret.
    pub(super) name: Id,
    /// Who plays here, and who the friend is in Past games.
    pub(super) person: Id,
    pub(super) friend: Id,
    /// It tells apart friends who give no name.
    pub(super) number: u32,
    /// When an event was last added, in milliseconds since 1970.
    pub date: u64,
    /// The names of its earlier secrets. Each new invitation adds one, and so does leaving.
    pub(super) retired: Vec<Id>,
    pub(super) inviter: Card,
    /// `None` in a backup, and once the room has been left.
    pub(super) keys: Option<Keys>,
    pub(super) log: Log,
    pub(super) delivery: Delivery,
    /// The stored game that its first game goes on from.
    pub(super) continues: Option<(Id, Revision)>,
    pub(super) legacy: Option<LegacyGame>,
}

/// What lets this device, and no other, write its side's list.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Keys {
    pub secret: Secret,
    pub device: Device,
    /// `None` until the inviter has admitted someone.
    pub friend: Option<Device>,
}

/// How many of this side's events have got how far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Delivery {
    /// They have been put in a message, so they may have gone.
    pub exposed: usize,
    /// The relay, the share sheet or the clipboard has taken that message.
    pub sent: usize,
    /// The friend has said that they have them.
    pub confirmed: usize,
}

impl Keys {
    pub fn new(secret: Secret) -> Self {
        Self { secret, device: Device::from_le_bytes(random_bytes()), friend: None }
    }
}

impl Room {
    pub(crate) fn replay(&self) -> &Replay {
        self.log.replay(|| Replay::of(self))
    }

    /// All that is kept of a room that has been left is that its links are not to be followed.
    pub(crate) fn is_left(&self) -> bool {
        self.log.len() == 0
    }

    pub(crate) fn secret(&self) -> Option<Secret> {
        self.keys.map(|keys| keys.secret)
    }

    /// Whether this device has sent an invitation that nobody has answered yet.
    pub(crate) fn awaits_guest(&self) -> bool {
        self.keys.is_some_and(|keys| keys.friend.is_none())
    }

    /// Whether the friend is known to have had a message from this device.
    pub(crate) fn has_been_heard(&self) -> bool {
        self.delivery.confirmed > 0
    }

    /// How this device sends. `None` for a guest who has not joined.
    pub(crate) fn way(&self) -> Option<Way> {
        self.replay().ways[Card::First as usize]
    }

    /// Whether this is an invitation that has been opened, and not yet accepted.
    pub(crate) fn must_join(&self) -> bool {
        self.keys.is_some() && self.way().is_none() && self.replay().departure.is_none()
    }

    /// Whether play can go on: the secret is here, and both sides are in.
    pub(crate) fn is_usable(&self) -> bool {
        self.keys.is_some() && self.way().is_some() && self.replay().departure.is_none()
    }

    /// Whether a link has to carry each move, since one of the two does not use the relay.
    pub(crate) fn is_by_link(&self) -> bool {
        self.replay().ways.contains(&Some(Way::Link))
    }

    /// Adds an event to this side's list. Returns false, and adds nothing, if it breaks the rules.
    pub(crate) fn append(&mut self, event: Event) -> bool {
        self.extend(Card::First, &[Entry { seen: self.log.theirs().len(), event }])
    }

    /// The same for several entries in either list.
    pub(super) fn extend(&mut self, card: Card, entries: &[Entry]) -> bool {
        let mut next = self.clone();
        next.log.extend(card, entries);
        if let Some((mut replay, places)) = self.log.continuation(card, entries) {
            for (at, entry) in places.into_iter().zip(entries) {
                replay.go_on(at, &entry.event, self);
            }
            next.log.replay(|| replay);
        }
        let is_legal = next.replay().is_legal;
        if is_legal {
            *self = next;
        }
        is_legal
    }

    /// The events that no message has taken away yet.
    pub(crate) fn unsent(&self) -> impl Iterator<Item = &Event> {
        self.own_events_after(self.delivery.sent.max(self.delivery.confirmed))
    }

    /// The events that the friend is not known to have.
    pub(crate) fn unconfirmed(&self) -> impl Iterator<Item = &Event> {
        self.own_events_after(self.delivery.confirmed)
    }

    /// Whether the latest news is a move that cannot have left this device.
    pub(crate) fn can_take_back(&self) -> bool {
        let mut unexposed = self.log.own().iter().skip(self.delivery.exposed);
        unexposed.rfind(|entry| entry.event.is_news()).is_some_and(|entry| {
            matches!(entry.event, Event::Move(_)) && entry.seen == self.log.theirs().len()
        })
    }

    /// Notes that every event so far is about to go into a message. Returns how many that is.
    pub(crate) fn expose(&mut self) -> usize {
        self.delivery.exposed = self.log.own().len();
        self.delivery.exposed
    }

    pub(crate) fn note_sent(&mut self, events: usize) {
        self.delivery.sent = self.delivery.sent.max(events);
    }

    /// The same room with no secret and no events, which outranks this one wherever the two meet.
    #[must_use]
    pub(crate) fn emptied(&self) -> Self {
        Self {
            retired: [&self.retired[..], &[self.name]].concat(),
            keys: None,
            log: Log::default(),
            delivery: Delivery::default(),
            continues: None,
            ..self.clone()
        }
    }

    /// A backup holds no secret. Two devices that had one would write two different lists.
    #[must_use]
    pub(crate) fn for_backup(&self) -> Self {
        Self { keys: None, ..self.clone() }
    }

    /// This room with what another tab has made of it.
    #[must_use]
    pub(crate) fn with(mut self, other: Self) -> Self {
        if self.retired.len() != other.retired.len() {
            return if self.retired.len() > other.retired.len() { self } else { other };
        }
        let writer = |room: &Self| room.keys.map(|keys| (keys.secret, keys.device));
        if writer(&self) == writer(&other) && self.log.merge(other.log) {
            if let Some((ours, theirs)) = self.keys.as_mut().zip(other.keys) {
                ours.friend = ours.friend.or(theirs.friend);
            }
            let (ours, theirs) = (self.delivery, other.delivery);
            self.delivery = Delivery {
                exposed: ours.exposed.max(theirs.exposed),
                sent: ours.sent.max(theirs.sent),
                confirmed: ours.confirmed.max(theirs.confirmed),
            };
            self.date = self.date.max(other.date);
        }
        self
    }

    fn own_events_after(&self, count: usize) -> impl Iterator<Item = &Event> {
        self.log.own().iter().skip(count).map(|entry| &entry.event)
    }
}
