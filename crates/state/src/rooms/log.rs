//! The two lists of events, and the one order that both devices put them in.

use super::{Event, Replay, event::Entry, message::to_bytes};
use crate::Card;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, OnceLock};

/// The lists are by card: this device's, then the friend's. They only ever grow.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Log {
    lists: [Vec<Entry>; 2],
    /// What the lists come to, once someone has asked.
    replay: OnceLock<Arc<Replay>>,
}

/// Where an event stands in the lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Place {
    pub card: Card,
    pub index: usize,
    /// How many of the other side's events its author had.
    seen: usize,
}

impl Place {
    /// Whether the author of this event had that one, which comes before it in the order.
    pub fn knows(self, earlier: Self) -> bool {
        earlier.card == self.card || earlier.index < self.seen
    }
}

impl Log {
    pub fn own(&self) -> &[Entry] {
        &self.lists[Card::First as usize]
    }

    pub fn theirs(&self) -> &[Entry] {
        &self.lists[Card::Second as usize]
    }

    pub fn len(&self) -> usize {
        self.own().len() + self.theirs().len()
    }

    pub fn extend(&mut self, card: Card, entries: &[Entry]) {
        if !entries.is_empty() {
            self.lists[card as usize].extend_from_slice(entries);
            self.forget_replay();
        }
    }

    /// The replay so far, and the places that these entries would have, if none of them has
    /// crossed an event that is here. They then come last, and nothing need be replayed.
    pub fn continuation(&self, card: Card, entries: &[Entry]) -> Option<(Replay, Vec<Place>)> {
        let [first, seen] = [card, card.other()].map(|card| self.lists[card as usize].len());
        let replay =
            self.replay.get().filter(|_| entries.iter().all(|entry| entry.seen == seen))?;
        let places = (first..first + entries.len()).map(|index| Place { card, index, seen });
        Some((Replay::clone(replay), places.collect()))
    }

    pub fn forget_replay(&mut self) {
        self.replay.take();
    }

    pub fn replay(&self, work_out: impl FnOnce() -> Replay) -> &Replay {
        self.replay.get_or_init(|| Arc::new(work_out()))
    }

    /// Each event comes after all that its author had seen. Of two that crossed on the way, the
    /// inviter's is first. It ends early at an event that claims to have seen too much.
    pub fn in_order(&self, inviter: Card) -> impl Iterator<Item = (Place, &Event)> {
        let mut taken = [0, 0];
        std::iter::from_fn(move || {
            let next = |card: Card| {
                let index = taken[card as usize];
                let Entry { seen, event } = self.lists[card as usize].get(index)?;
                let place = Place { card, index, seen: *seen };
                (*seen <= taken[card.other() as usize]).then_some((place, event))
            };
            let (place, event) = next(inviter).or_else(|| next(inviter.other()))?;
            taken[place.card as usize] += 1;
            Some((place, event))
        })
    }

    /// Takes what another tab has added. Returns false, and takes nothing, if the two have forked.
    pub fn merge(&mut self, other: Self) -> bool {
        let pairs = || self.lists.iter().zip(&other.lists);
        if !pairs().all(|(ours, theirs)| ours.iter().zip(theirs).all(|(a, b)| a == b)) {
            return false;
        }
        if pairs().all(|(ours, theirs)| ours.len() <= theirs.len()) {
            *self = other;
        } else {
            for (card, list) in Card::BOTH.into_iter().zip(&other.lists) {
                self.extend(card, list.get(self.lists[card as usize].len()..).unwrap_or_default());
            }
        }
        true
    }
}

impl PartialEq for Log {
    fn eq(&self, other: &Self) -> bool {
        self.lists == other.lists
    }
}

/// A save has the events in the form that messages do, which is shorter than JSON.
impl From<Log> for String {
    fn from(log: Log) -> Self {
        BASE64.encode(to_bytes(&log.lists))
    }
}

impl TryFrom<String> for Log {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let lists = BASE64.decode(text).ok().and_then(|bytes| postcard::from_bytes(&bytes).ok());
        Ok(Self { lists: lists.ok_or("not two lists of events")?, replay: OnceLock::new() })
    }
}
