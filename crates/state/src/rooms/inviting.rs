//! How rooms begin: with an invitation made here, or with one that has been opened.

use super::{
    Event, Profile, Rejection, Room, RoomLink, Way,
    event::Opening,
    log::Log,
    room::{Delivery, Keys},
    secret::Secret,
};
use crate::{Card, Face, Id, Library, Record};
use noughts_rules::{Game, Player, Ruleset};

impl Event {
    /// Starts a game on an empty board.
    pub fn start(ruleset: Ruleset, opener: Card, library: &Library) -> Self {
        Self::Start(Box::new(Opening {
            game: Game::new(ruleset),
            authors_side: if opener == Card::First { Player::X } else { Player::O },
            swap2: library.settings().swap2 && ruleset.is_gomoku(),
        }))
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
        let numbers = library.rooms().map(|room| room.number);
        Self {
            id,
            person,
            friend: id,
            number: numbers.max().unwrap_or(0).saturating_add(1),
            date: 0,
            retired: Vec::new(),
            inviter: Card::First,
            keys: None,
            log: Log::default(),
            delivery: Delivery::default(),
            continues: None,
            released: None,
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
    pub(crate) fn invite_again(&self, way: Way, library: &Library) -> Self {
        let replay = self.replay();
        let ((current, tally), record) = (replay.current_match(), &replay.latest().record);
        let mut room = Self { released: None, ..self.emptied() };
        let start = if record.outcome().is_none() {
            room.continues = Some((record.id, self.revision_of(replay.rounds().len() - 1)));
            Event::go_on_from(record)
        } else {
            Event::start(record.game.ruleset(), replay.next_opener(), library)
        };
        let score = Event::CarryScore([tally, replay.all_time()]);
        let events = vec![Event::PlayTo(current.first_to), score, start];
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

    /// Whether this link was made for this room, under its present secret or an earlier one.
    pub(crate) fn is_named_by(&self, link: &RoomLink) -> bool {
        self.secret().map(Secret::name) == Some(link.room) || self.has_retired(link)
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
        (self.inviter, self.keys) = (Card::First, Some(Keys::new(Secret::random())));
        let first = [Event::Introduce(own), Event::Expect(guest), Event::Choose(way)];
        for event in first.into_iter().chain(events) {
            self.append(event);
        }
        self
    }
}
