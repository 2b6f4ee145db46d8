//! How rooms begin: with an invitation made here, or with one that has been opened.

use super::{
    Event, Profile, Rejection, Replay, Room, RoomLink, Way,
    event::Opening,
    log::Log,
    room::{Delivery, Keys},
    secret::Secret,
};
use crate::{Card, Face, Id, Library, Record, Tally};
use noughts_rules::{Game, Player, Ruleset};

impl Event {
    /// Starts a game on an empty board.
    pub fn start(ruleset: Ruleset, opener: Card, library: &Library) -> Self {
        Self::on_empty_board(ruleset, opener, library.settings().swap2 && ruleset.is_gomoku())
    }

    /// Starts the latest game again. It keeps its opening, whatever this device would choose.
    pub fn rematch(replay: &Replay) -> Self {
        let latest = &replay.latest().record;
        Self::on_empty_board(latest.game.ruleset(), replay.next_opener(), latest.swap2.is_some())
    }

    fn on_empty_board(ruleset: Ruleset, opener: Card, swap2: bool) -> Self {
        let authors_side = if opener == Card::First { Player::X } else { Player::O };
        Self::Start(Box::new(Opening { game: Game::new(ruleset), authors_side, swap2 }))
    }

    /// Starts a room's first game from where a stored one stands.
    pub fn go_on_from(record: &Record) -> Self {
        let mut game = record.game.clone();
        game.forget_undone();
        Self::Start(Box::new(Opening {
            swap2: record.swap2_stage(game.moves().len()).is_some(),
            authors_side: record.lineup.seats.find(|seat| !seat.is_friend()).unwrap_or(Player::X),
            game,
        }))
    }
}

impl Room {
    /// It has no secret and no events yet.
    pub(super) fn blank(id: Id, person: Id, library: &Library) -> Self {
        Self {
            id,
            name: id,
            person,
            friend: id,
            number: library.next_room_number(),
            date: 0,
            retired: Vec::new(),
            inviter: Card::First,
            keys: None,
            log: Log::default(),
            delivery: Delivery::default(),
            continues: None,
            legacy: None,
        }
    }

    /// A room for a new friend, who is offered a face that no other friend has.
    pub(crate) fn invite(
        (person, profile): (Id, Profile),
        way: Way,
        (ruleset, first_to): (Ruleset, Option<u32>),
        library: &mut Library,
    ) -> Self {
        let wearers = |face: &Face| {
            library.rooms().filter(|room| room.replay().people[1].face == *face).count()
        };
        let free = Face::ALL.into_iter().filter(|&face| face != profile.face).min_by_key(wearers);
        let profiles = [profile, Profile::nameless(free.unwrap_or(Face::Frog))];
        let events = [Event::PlayTo(first_to), Event::start(ruleset, Card::First, library)];
        Self::blank(library.new_id(), person, library).with_new_secret(profiles, way, events.into())
    }

    /// The same friend, score and game under a new secret. Links with the old one no longer work.
    pub(crate) fn invite_again(&self, way: Way) -> Self {
        let replay = self.replay();
        let ((current, tally), record) = (replay.current_match(), &replay.latest().record);
        let mut room = Self { legacy: None, ..self.emptied() };
        let start = if record.outcome().is_none() {
            room.continues = Some(self.latest_stored());
            Event::go_on_from(record)
        } else {
            Event::rematch(replay)
        };
        let score = Event::CarryScore([tally, replay.all_time()]);
        let events = vec![Event::Replace(self.name), Event::PlayTo(current.first_to), score, start];
        room.with_new_secret(replay.people.each_ref().map(Profile::of), way, events)
    }

    /// The room that an invitation leads to, as it stands before the guest has joined.
    pub(crate) fn of_invitation(
        link: &RoomLink,
        person: Id,
        library: &Library,
    ) -> Result<Self, Rejection> {
        let keys = link.secret.map(Keys::new);
        let mut room =
            Self { inviter: Card::Second, keys, ..Self::blank(link.room, person, library) };
        room.receive(&link.sealed)?;
        (room.replay().rounds().len() > 1).then_some(room).ok_or(Rejection::Illegal)
    }

    /// A friend's new invitation takes the place of the room that it was made from. That room is
    /// kept beside it if it has results which the invitation lacks, as after an old backup.
    pub(crate) fn instead_of_earlier(self, library: &Library) -> Self {
        let games = |room: &Self| {
            let Tally { first, second, draws } = room.replay().all_time();
            [first, second, draws].map(u64::from).iter().sum::<u64>()
        };
        let is_replaced = |ours: &&Self| {
            self.log.theirs().iter().any(|entry| entry.event == Event::Replace(ours.name))
                && games(ours) <= games(&self)
        };
        let Some(ours) = library.rooms().find(is_replaced) else { return self };
        let (before, after) = (&ours.replay().latest().record, &self.first_game().game);
        let goes_on = before.outcome().is_none() && after.passes_through(&before.game);
        self.moved_into(Self { continues: goes_on.then(|| ours.latest_stored()), ..ours.emptied() })
    }

    /// This room's invitation, under the id, the people and the past of an emptied one.
    pub(super) fn moved_into(self, emptied: Self) -> Self {
        let Self { name, inviter, keys, mut log, delivery, .. } = self;
        log.forget_replay();
        Self { name, inviter, keys, log, delivery, ..emptied }
    }

    /// Whether this link was made for this room, under its present secret or an earlier one.
    pub(crate) fn is_named_by(&self, link: &RoomLink) -> bool {
        (self.keys.is_some() && self.name == link.room) || self.has_retired(link)
    }

    pub(crate) fn has_retired(&self, link: &RoomLink) -> bool {
        self.retired.contains(&link.room)
    }

    pub(super) fn with_new_secret(
        mut self,
        [own, guest]: [Profile; 2],
        way: Way,
        events: Vec<Event>,
    ) -> Self {
        let secret = Secret::random();
        (self.inviter, self.keys, self.name) =
            (Card::First, Some(Keys::new(secret)), secret.name());
        let first = [Event::Introduce(own), Event::Expect(guest), Event::Choose(way)];
        for event in first.into_iter().chain(events) {
            self.append(event);
        }
        self
    }
}
