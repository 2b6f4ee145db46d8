//! Games by link from before there were rooms, which become rooms and can be finished.
//!
//! The two devices share no secret. So each makes a room in which it is the inviter, and the
//! first new link to arrive takes the place of the receiver's own.

use super::{Event, Profile, Room, Way, filing::FIRST_GAME};
use crate::{
    Face, Id, LegacyId, Library, Lineup, OldLink, Person, Query, Record, Seat, Tally, Unscored,
    Who, library::Fact,
};
use noughts_rules::{
    Game, Player,
    text::{link_name, link_value},
};
use serde::{Deserialize, Serialize};

/// How those links knew the game that a room began with, and its friend.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct LegacyGame {
    pub game: Id,
    pub token: Id,
}

/// One of those links, which docs/game-text.md describes.
#[derive(Clone, Debug)]
pub(crate) struct LegacyLink {
    id: Id,
    game: Game,
    sender: Person,
    senders_side: Player,
    /// The receiver's token, once they have sent a link themselves.
    receiver: Option<Id>,
}

impl LegacyLink {
    /// `None` for a plain link. `game` is what the same text reads as.
    pub fn read(text: &str, game: &Game) -> Option<Self> {
        let value = |key: &str| link_value(text, key).ok().flatten();
        let id = |key: &str| value(key)?.parse::<Id>().ok();
        let face = value("face").and_then(|key| key.parse().ok());
        let mut sender = Person::new(id("by")?, 0, face.unwrap_or(Face::Owl));
        sender.rename(&link_name(text).unwrap_or_default());
        Some(Self {
            id: id("gid")?,
            game: game.clone(),
            sender,
            senders_side: Player::from_key(&value("side")?)?,
            receiver: id("to"),
        })
    }

    /// The stored games that it may be a step of.
    pub fn queries(&self) -> [Query; 2] {
        [Query::Game(self.id), Query::games_by_link(self.id)]
    }

    /// The stored game that it belongs to, if it was sent from here or that game has ended.
    pub fn is_spent(&self, library: &Library) -> Option<(Id, OldLink)> {
        library.games().newest_first().find_map(|record| {
            let is_same = record.link.map_or(record.id, |link| link.id) == self.id;
            let is_own = match record.lineup[self.senders_side].person() {
                Some(sender) => record.link.is_some() || self.is_first_from(sender),
                None => false,
            };
            let is_over = record.outcome().is_some()
                && record.lineup.friend().is_some()
                && record.game.passes_through(&self.game);
            let remark = is_own.then_some(OldLink::Own).or(is_over.then_some(OldLink::Finished));
            Some((record.id, remark.filter(|_| is_same)?))
        })
    }

    fn is_first_from(&self, person: &Person) -> bool {
        self.receiver.is_none() && person.token == self.sender.token
    }

    /// The room in which its game goes on, and why the link added nothing if it did not.
    pub fn into_room(self, seated: Person, library: &mut Library) -> (Room, Option<OldLink>) {
        let legacy = LegacyGame { game: self.id, token: self.sender.token };
        let earlier = library.room_to_replace(legacy, &self.game).cloned();
        if let Some(room) = earlier.as_ref().filter(|room| room.legacy == Some(legacy)) {
            let (ours, theirs) = (room.first_game().game.moves().len(), self.game.moves().len());
            if ours >= theirs || !room.awaits_guest() {
                let remark = if ours == theirs { OldLink::Repeated } else { OldLink::Stale };
                return (room.clone(), Some(remark));
            }
        }
        let people = library.people();
        let own = earlier.as_ref().and_then(|room| people.get(room.person));
        let own = own.or(self.receiver.and_then(|token| people.with_token(token)));
        let cards = [Seat::Person(own.cloned().unwrap_or(seated)), Seat::Friend(self.sender)];
        let lineup = Lineup::new(cards, self.senders_side.other());
        let record = Record::new(library.new_id(), self.game, lineup);
        let (blank, score) = match &earlier {
            Some(room) => {
                let (current, tally) = room.replay().current_match();
                (room.replaced(legacy), (current.first_to, [tally, room.replay().all_time()]))
            }
            None => (Room::blank(record.id, record.lineup.own_id(), library), Default::default()),
        };
        (blank.going_on_from(&record, legacy, score, false), None)
    }
}

impl Room {
    pub(super) fn first_game(&self) -> &Record {
        let rounds = self.replay().rounds();
        &rounds[FIRST_GAME.min(rounds.len() - 1)].record
    }

    /// What is left of this room for another to be built on.
    fn replaced(&self, legacy: LegacyGame) -> Self {
        let continues = (self.legacy == Some(legacy))
            .then(|| (self.record_id(FIRST_GAME), self.revision_of(FIRST_GAME)));
        Self { continues, legacy: Some(legacy), ..self.emptied() }
    }

    /// `is_scored` says whether the result of `record`, if it has one, is in the score already.
    fn going_on_from(
        self,
        record: &Record,
        legacy: LegacyGame,
        (first_to, scores): (Option<u32>, [Tally; 2]),
        is_scored: bool,
    ) -> Self {
        let seats = record.lineup.cards();
        let (own, friend) = (seats.iter().find_map(Seat::person), record.lineup.friend());
        let profiles =
            [own, friend].map(|person| person.map_or(Profile::nameless(Face::Fox), Profile::of));
        let token = own.map_or(self.person, |own| own.token);
        let mut start = [Event::CarryScore(scores), Event::go_on_from(record)];
        if is_scored {
            start.reverse();
        }
        let first = [Event::Continue { game: legacy.game, token }, Event::PlayTo(first_to)];
        let room = Self { legacy: Some(legacy), ..self };
        let mut room = room.with_new_secret(profiles, Way::Link, [first, start].concat());
        // The friend has no need to be told of a result that they brought about.
        if record.game.position().outcome().is_some() && record.movers().last() == Some(None) {
            let events = room.expose();
            room.note_sent(events);
        }
        room
    }

    /// If this invitation goes on with a game that has a room here, returns the one to keep.
    pub(crate) fn instead_of_legacy(self, library: &Library) -> Result<Self, Id> {
        let legacy = self.log.theirs().iter().find_map(|entry| match entry.event {
            Event::Continue { game, token } => Some(LegacyGame { game, token }),
            _ => None,
        });
        let Some(legacy) = legacy else { return Ok(self) };
        let Some(ours) = library.room_to_replace(legacy, &self.first_game().game) else {
            return Ok(Self { legacy: Some(legacy), ..self });
        };
        let is_same_game = ours.legacy == Some(legacy);
        if is_same_game && (!ours.awaits_guest() || ours.progress() > self.progress()) {
            return Err(ours.id);
        }
        Ok(self.moved_into(ours.replaced(legacy)))
    }

    /// If both have invited each other, the room that has gone further is kept on both devices.
    /// At the same position it is that of whoever is to move.
    fn progress(&self) -> impl Ord {
        let (replay, first) = (self.replay(), self.first_game());
        let to_move = first.lineup.card(first.game.position().to_play());
        let moves: usize =
            replay.rounds().iter().map(|round| round.record.game.moves().len()).sum();
        let results = replay.rounds().iter().filter_map(|round| round.record.winner()).count();
        (results, moves, replay.rounds().len(), to_move == self.inviter)
    }
}

impl Library {
    /// Gives a room to each unfinished game by link, and to the latest one with each other friend.
    pub(crate) fn give_rooms_to_legacy_games(&mut self) {
        let by_link = self.games().newest_first().filter(|record| record.link.is_some());
        let (unfinished, finished): (Vec<_>, Vec<_>) =
            by_link.cloned().partition(|record| record.outcome().is_none());
        for record in unfinished.iter().chain(&finished) {
            let friend = record.lineup.friend().map(|friend| friend.id);
            let has_room = self.rooms_and_left().any(|room| Some(room.friend) == friend);
            if record.outcome().is_none() || !has_room {
                self.give_room_to(record);
            }
        }
    }

    /// Does nothing unless this is a game by link with no room, or a tab that still runs the older
    /// release has played on in it. The stored game stays as it is until the next move.
    pub(crate) fn give_room_to(&mut self, record: &Record) -> Option<()> {
        let (LegacyId { id: game }, friend) = (record.link?, record.lineup.friend()?);
        let (id, own) = (Id::of(&format!("room for {}", record.id)), record.lineup.own_id());
        let is_behind = |room: &Room| {
            room.awaits_guest() && room.first_game().game.moves().len() < record.game.moves().len()
        };
        let blank = match self.room_even_if_left(id) {
            _ if record.unscored == Some(Unscored::FarAway) => return None,
            Some(room) => is_behind(room).then(|| room.emptied())?,
            None => Room { friend: friend.id, ..Room::blank(id, own, self) },
        };
        let players = [Who::Person(own), Who::Friend(friend.id)];
        let scores = [self.tally(players), self.all_time(players)];
        let (date, continues) =
            (record.date.unwrap_or(0), Some((record.id, record.revision.clone())));
        let room = Room { date, continues, ..blank }.going_on_from(
            record,
            LegacyGame { game, token: friend.token },
            (self.current_match(players).first_to, scores),
            true,
        );
        self.set(Fact::Room(Box::new(room)));
        Some(())
    }

    /// The room of this game by link, else another that has its friend.
    pub(crate) fn room_of(&self, record: &Record) -> Option<&Room> {
        let friend = record.lineup.friend()?.id;
        let own = self.rooms().find(|room| room.is_playing(record));
        own.or(self.rooms().find(|room| room.friend == friend))
    }

    /// The room that has this game with this friend. For a rematch it is one in which their last
    /// game has ended, and nobody has answered since.
    fn room_to_replace(&self, legacy: LegacyGame, game: &Game) -> Option<&Room> {
        let is_same = |room: &&Room| {
            let ours = &room.first_game().game;
            room.legacy == Some(legacy) && (ours.passes_through(game) || game.passes_through(ours))
        };
        let is_idle = |room: &&Room| {
            let latest = &room.replay().latest().record;
            room.legacy.is_some_and(|ours| ours.token == legacy.token)
                && room.awaits_guest()
                && (latest.outcome().is_some() || !latest.has_marks())
        };
        self.rooms().find(is_same).or(self.rooms().find(is_idle))
    }
}
