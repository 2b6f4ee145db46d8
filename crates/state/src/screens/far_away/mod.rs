//! The screen of a room: a game with a friend on another device. While a room is open it takes the
//! place of the play screen, whose own game waits.

mod connection;
mod delivery;
mod lines;
mod list;
mod moves;
mod relay;
mod view;

pub(crate) use connection::Rest;
pub use connection::{Post, RelayEvent, Subscription, Trouble};
pub use delivery::Letter;
pub use lines::Lines;
pub use list::{RoomEntry, entries};
pub(crate) use relay::Heard;
pub use view::RoomPanel;

use super::Screen;
use crate::{
    Card, Feedback, Id, Library, Lineup, Notice, Profile, Query, Reaction, Record, Room, Way,
    rooms::{Event, Replay, Round},
    view::View,
};
use connection::Connection;
use noughts_rules::{Game, Point, Ruleset};
use serde::{Deserialize, Serialize};

/// How long a reaction stays beside a card.
const REACTION_MS: u64 = 4000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FarAway {
    room: Id,
    /// The game on the board.
    record: Record,
    /// The index of a game whose result came with the start of the next. It stays until it is seen.
    lingers_on: Option<usize>,
    connection: Connection,
    /// Any other board to start on, once the player has agreed to resign the game in play.
    #[serde(skip)]
    wanted: Option<Ruleset>,
    /// The game that a Resign button is about. A friend may begin another behind its dialog.
    #[serde(skip)]
    game_seen: Option<Id>,
    /// By card, each with the time at which it goes.
    #[serde(skip)]
    reactions: [Option<(Reaction, u64)>; 2],
    #[serde(skip)]
    pub(crate) writer: Writer,
    /// The time of the latest action, in milliseconds since 1970.
    #[serde(skip)]
    now: u64,
}

/// Only one tab of a device adds to a room, or its list of events could fork.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Writer {
    /// This tab has just opened the room, and has yet to tell the others.
    #[default]
    Claiming,
    ThisTab,
    AnotherTab,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RoomAction {
    /// Makes a room for a new friend.
    Invite(Way, Profile),
    /// Makes a new invitation for the open room, which keeps its game and its score.
    InviteAgain(Way),
    Join(Way, Profile),
    Choose(Way),
    Introduce(Profile),
    React(Reaction),
    /// Forgets a room's secret. Its games stay in Past games.
    Leave(Id),
    /// The link is about to be handed over, so its moves can no longer be taken back.
    Sending,
    Sent {
        copied: bool,
    },
    Relay(RelayEvent),
}

impl FarAway {
    pub(crate) fn new(room: &Room) -> Self {
        Self {
            room: room.id,
            record: room.replay().latest().record.clone(),
            lingers_on: None,
            connection: Connection::default(),
            wanted: None,
            game_seen: None,
            reactions: [None; 2],
            writer: Writer::Claiming,
            now: 0,
        }
    }

    pub fn id(&self) -> Id {
        self.room
    }

    /// `None` once it has been left, in this tab or another.
    pub(crate) fn room<'a>(&self, library: &'a Library) -> Option<&'a Room> {
        library.room(self.room)
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    /// The players with the names and faces that they have now.
    pub(crate) fn lineup(&self, library: &Library) -> Lineup {
        let lineup = |room: &Room| room.replay().lineup(self.round(room));
        self.room(library).map_or_else(|| self.record.lineup.clone(), lineup)
    }

    pub(crate) fn game_needed(&self) -> Query {
        Query::Game(self.record.id)
    }

    /// Brings the board up to date with the room. Returns whether it has changed.
    pub(crate) fn follow(&mut self, room: &Room, now: u64) -> bool {
        self.now = now;
        for reaction in &mut self.reactions {
            reaction.take_if(|(_, until)| *until <= now);
        }
        let latest = self.round(room).record.clone();
        let before = std::mem::replace(&mut self.record, latest);
        let board = |record: &Record| (record.id, record.standing, record.swap2);
        before.game != self.record.game || board(&before) != board(&self.record)
    }

    /// Stores the room after a message or an action has changed it, and shows what is new.
    pub(crate) fn update(&mut self, room: Room, library: &mut Library) -> Option<Notice> {
        let before = self.room(library).map(Room::replay);
        let notice = before.and_then(|before| self.show_changes(before, room.replay()));
        library.store_room(room);
        notice
    }

    fn show_changes(&mut self, before: &Replay, after: &Replay) -> Option<Notice> {
        for card in Card::BOTH.map(|card| card as usize) {
            if let Some((_, reaction)) = after.reactions[card]
                && after.reactions[card] != before.reactions[card]
            {
                self.reactions[card] = Some((reaction, self.now + REACTION_MS));
            }
        }
        let has_offered = |round: &Round| round.has_offered_draw(Card::First);
        let is_declined = has_offered(before.latest())
            && before.rounds().len() == after.rounds().len()
            && after.latest().actor().is_some()
            && !has_offered(after.latest());
        is_declined.then_some(Notice::DrawDeclined)
    }

    /// Takes in a friend's news. A result that would never be on the board stays there for now.
    pub(crate) fn take_news(&mut self, room: Room, library: &mut Library) -> Option<Notice> {
        if let Some(before) = self.room(library).map(Room::replay) {
            let (rounds, in_play) = (room.replay().rounds(), before.rounds().len() - 1);
            let is_unseen = before.latest().actor().is_some()
                && in_play + 1 < rounds.len()
                && rounds[in_play].actor().is_none();
            self.lingers_on = is_unseen.then_some(in_play).or(self.lingers_on);
        }
        self.update(room, library)
    }

    /// Adds events to this side's list, if this tab may.
    pub(crate) fn append(&mut self, events: Vec<Event>, library: &mut Library) {
        let Some(mut room) = self.room(library).filter(|_| self.may_write()).cloned() else {
            return;
        };
        if room.secret().is_some() && events.into_iter().all(|event| room.append(event)) {
            self.update(room, library);
        }
    }

    pub(crate) fn may_write(&self) -> bool {
        self.writer != Writer::AnotherTab
    }

    fn round<'a>(&self, room: &'a Room) -> &'a Round {
        let replay = room.replay();
        self.lingers_on.and_then(|index| replay.rounds().get(index)).unwrap_or(replay.latest())
    }
}

impl Screen for FarAway {
    fn game(&self) -> &Game {
        &self.record.game
    }

    fn view(&self, library: &Library, _: &Feedback) -> View {
        view::of(self, library)
    }

    fn play(&mut self, point: Point, library: &mut Library, feedback: &mut Feedback) {
        self.play_by_hand(self.game().position().target(point), library, feedback);
    }

    fn undo(&mut self, library: &mut Library, _: &mut Feedback) {
        if self.room(library).is_some_and(|room| self.can_undo(room)) {
            self.append(vec![Event::TakeBack], library);
        }
    }

    fn link_text(&self) -> String {
        let (game, early_end) = (self.game().clone(), self.record.early_end());
        noughts_rules::text::Link { game, levels: Default::default(), early_end }.to_string()
    }
}
