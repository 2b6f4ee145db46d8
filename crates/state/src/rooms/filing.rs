//! Storing a room, and copying its games into Past games.

use super::Room;
use crate::{
    Id, LegacyId, Library, Record,
    library::{Fact, Revision},
};

/// The index of a room's first game among its rounds.
pub(super) const FIRST_GAME: usize = 1;

impl Room {
    /// The id in Past games of the game with this index.
    pub(super) fn record_id(&self, round: usize) -> Id {
        match &self.continues {
            Some((id, _)) if round == FIRST_GAME => *id,
            _ => Id::of(&format!("game {round} of room {} {}", self.id, self.retired.len())),
        }
    }

    /// It grows with the lists, so a game takes the place of its earlier form without reading that.
    pub(super) fn revision_of(&self, round: usize) -> Revision {
        let base = self.continues.as_ref().filter(|_| round == FIRST_GAME);
        let base = base.map(|(_, revision)| revision.clone()).unwrap_or_default();
        base.followed_by(self.record_id(0), self.log.len() as u32)
    }

    /// The id and the revision that its latest game has in Past games.
    pub(super) fn latest_stored(&self) -> (Id, Revision) {
        let latest = self.replay().rounds().len() - 1;
        (self.record_id(latest), self.revision_of(latest))
    }

    /// Whether this stored game is the one that the room is in the middle of.
    pub(crate) fn is_playing(&self, record: &Record) -> bool {
        let latest = &self.replay().latest().record;
        latest.outcome().is_none() && latest.id.branches().take(2).any(|id| id == record.id)
    }
}

impl Library {
    /// Stores a room, and each of its games that has changed.
    pub(crate) fn store_room(&mut self, mut room: Room) {
        let stored = self.room_even_if_left(room.id);
        if stored == Some(&room) {
            return;
        }
        let earlier = stored.filter(|stored| stored.retired == room.retired).cloned();
        if earlier.as_ref().is_none_or(|earlier| earlier.log != room.log) {
            room.date = self.stamp();
            let before = earlier.as_ref().map_or(&[][..], |earlier| earlier.replay().rounds());
            for (index, round) in room.replay().rounds().iter().enumerate().skip(FIRST_GAME) {
                let before = before.get(index).map(|before| &before.record);
                if before != Some(&round.record) {
                    self.file(&room, index, before);
                }
            }
        }
        self.set(Fact::Room(Box::new(room)));
    }

    /// Takes a room from a backup, unless it is in use here or has been left.
    pub(crate) fn restore_room(&mut self, mut room: Room, here: impl Fn(Id) -> Id) {
        (room.person, room.keys) = (here(room.person), None);
        match self.room_even_if_left(room.id) {
            Some(stored) if stored.keys.is_some() || stored.is_left() => return,
            Some(stored) => room.number = stored.number,
            None if self.rooms().any(|other| other.number == room.number) => {
                room.number = self.next_room_number();
            }
            None => {}
        }
        self.set(Fact::Room(Box::new(room)));
    }

    pub(super) fn next_room_number(&self) -> u32 {
        self.rooms().map(|room| room.number).max().unwrap_or(0).saturating_add(1)
    }

    fn file(&mut self, room: &Room, index: usize, before: Option<&Record>) {
        let (record, revision) = (&room.replay().rounds()[index].record, room.revision_of(index));
        if record.has_marks() {
            let legacy = room.legacy.filter(|_| index == FIRST_GAME);
            let link = legacy.map(|legacy| LegacyId { id: legacy.game });
            self.store_game(Record { revision, date: Some(room.date), link, ..record.clone() });
        } else if before.is_some_and(Record::has_marks) {
            self.delete_game(record.id, revision);
        }
    }
}
