//! What one device sends to the other, by link or through the relay.

use super::{event::Entry, secret::Secret};
use serde::{Deserialize, Serialize};
use std::hash::Hasher;

/// It is the first byte of every message, inside the seal, so that nobody else can claim a newer one.
const VERSION: u8 = 1;
/// The relay takes no more in one message.
const MOST_SEALED_BYTES: usize = 4096;
/// This leaves room for the rest of a message, for its tag, and for base 64.
const MOST_ENTRY_BYTES: usize = 2900;

/// A random number that stands for one device in one room.
pub(super) type Device = u32;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Message {
    pub is_from_inviter: bool,
    pub from: Device,
    /// `None` until the inviter has admitted someone.
    pub to: Option<Device>,
    /// Set to ask for whatever is missing. A number is answered once, so a replay costs nothing.
    pub request: Option<u32>,
    /// How many of the receiver's events the sender has, and the [`digest`] of those.
    pub heard: usize,
    pub digest: u32,
    /// How many events the sender has made.
    pub total: usize,
    /// The index of the first of `entries` among them.
    pub first: usize,
    pub entries: Vec<Entry>,
}

/// Why a message changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// It is cut off, altered, too large or sealed for another room.
    Damaged,
    /// A later release wrote it.
    Newer,
    /// It was sent from here.
    Own,
    /// It is for a room that this device is not in, or is in no longer.
    NotOurs,
    /// The inviter has admitted another device.
    Taken,
    /// It is from another guest, who may be admitted before this one.
    Rival,
    /// It is from a device that answered the invitation too late. It holds any request.
    Latecomer(Option<u32>),
    /// The two devices have different pasts, as when one has lost some of its storage.
    OutOfStep,
    Illegal,
}

impl Message {
    pub fn seal(&self, secret: Secret) -> String {
        secret.seal(&to_bytes(&(VERSION, self)))
    }

    pub fn open(sealed: &str, secret: Secret) -> Result<Self, Rejection> {
        let plain = (sealed.len() <= MOST_SEALED_BYTES).then(|| secret.open(sealed)).flatten();
        match plain.as_deref() {
            Some([VERSION, rest @ ..]) => postcard::from_bytes(rest).or(Err(Rejection::Illegal)),
            Some([later, ..]) if *later > VERSION => Err(Rejection::Newer),
            _ => Err(Rejection::Damaged),
        }
    }
}

/// As many of these as one message holds, oldest first.
pub(super) fn as_many_as_fit(entries: &[Entry]) -> Vec<Entry> {
    let mut bytes = 0;
    let fits = |entry: &&Entry| {
        bytes += to_bytes(entry).len();
        bytes <= MOST_ENTRY_BYTES
    };
    entries.iter().take_while(fits).cloned().collect()
}

/// Tells two lists apart that have gone different ways. The seal is what guards against forgery.
pub(super) fn digest(entries: &[Entry]) -> u32 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(&to_bytes(&entries));
    hasher.finish() as u32
}

pub(super) fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("events are plain data")
}
