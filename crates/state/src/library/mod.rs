//! What the device keeps: settings, people, rooms, games, studies and progress.
//!
//! Memory holds the small things whole, and only those games and studies that are in use. Every
//! edit is a [`Change`], which is safe to merge again, late, or over another tab's work.

mod carried;
mod change;
mod clocks;
mod device_puzzles;
mod form;
mod history;
mod mistakes;
mod movers;
mod people;
mod person;
mod progress;
mod query;
mod record;
mod revision;
mod scores;
mod seat;
mod studies;
mod swap2;

pub(crate) use carried::Carried;
pub use change::Change;
pub(crate) use change::Fact;
pub(crate) use clocks::Clocks;
pub use clocks::{Allowance, TimeControl};
pub(crate) use device_puzzles::DevicePuzzles;
pub(crate) use form::{Form, Wins};
pub use history::History;
pub(crate) use mistakes::{GAMES_SEARCHED, Mistakes};
pub(crate) use movers::Movers;
pub(crate) use people::Member;
pub use people::{MAX_PEOPLE, People};
pub use person::{Face, MAX_NAME_CHARS, Person};
pub(crate) use progress::Progress;
pub use query::{List, Query};
pub use record::{LegacyId, Record, Standing, Unscored};
pub(crate) use revision::Revision;
pub(crate) use scores::{Credit, Pairing, Scores};
pub use scores::{Match, Tally};
pub use seat::{Avatar, Card, Lineup, Seat, Who};
pub(crate) use studies::{Edit, EditKind};
pub use studies::{Source, Studies, Study};
pub(crate) use swap2::Swap2;
pub use swap2::Swap2Stage;

use crate::{Id, Room, Settings};
use std::collections::BTreeMap;

#[derive(Clone, Debug)]
pub struct Library {
    settings: Settings,
    people: People,
    matches: BTreeMap<Pairing, Match>,
    progress: BTreeMap<Id, Progress>,
    rooms: Vec<Room>,
    /// The fingerprint of the older releases' saves, as they were last merged in.
    older_saves: Option<Id>,
    /// When each of the facts above was last set, by its key.
    stamps: BTreeMap<String, u64>,
    games: History,
    studies: Studies,
    /// What has been changed since the saver last looked.
    changes: Vec<Change>,
    /// Milliseconds since 1970.
    now: u64,
    random: fastrand::Rng,
}

impl Library {
    pub(crate) fn new(seed: u64, now: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        Self {
            settings: Settings::default(),
            people: People::new(&mut random),
            matches: BTreeMap::new(),
            progress: BTreeMap::new(),
            rooms: Vec::new(),
            older_saves: None,
            stamps: BTreeMap::new(),
            games: History::default(),
            studies: Studies::default(),
            changes: Vec::new(),
            now,
            random,
        }
    }

    /// An empty library with this one's clock, to read the database into.
    pub(crate) fn blank(&mut self) -> Self {
        Self::new(self.new_seed(), self.now)
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn people(&self) -> &People {
        &self.people
    }

    pub fn rooms(&self) -> impl Iterator<Item = &Room> {
        self.rooms.iter().filter(|room| !room.is_left())
    }

    pub(crate) fn rooms_and_left(&self) -> impl Iterator<Item = &Room> {
        self.rooms.iter()
    }

    /// `None` once it has been left.
    pub(crate) fn room(&self, id: Id) -> Option<&Room> {
        self.room_even_if_left(id).filter(|room| !room.is_left())
    }

    pub(crate) fn room_even_if_left(&self, id: Id) -> Option<&Room> {
        self.rooms.iter().find(|room| room.id == id)
    }

    pub fn games(&self) -> &History {
        &self.games
    }

    pub fn studies(&self) -> &Studies {
        &self.studies
    }

    pub(crate) fn matches(&self) -> &BTreeMap<Pairing, Match> {
        &self.matches
    }

    pub(crate) fn older_saves(&self) -> Option<Id> {
        self.older_saves
    }

    pub fn current_match(&self, players: [Who; 2]) -> Match {
        self.matches.get(&Pairing::of(players)).copied().unwrap_or_default()
    }

    /// The score of their current match.
    pub fn tally(&self, players: [Who; 2]) -> Tally {
        self.games.scores().in_match(players, self.current_match(players).number)
    }

    /// The score of all their matches together.
    pub fn all_time(&self, players: [Who; 2]) -> Tally {
        self.games.scores().all_time(players)
    }

    pub fn match_winner(&self, players: [Who; 2]) -> Option<Card> {
        self.current_match(players).winner(self.tally(players))
    }

    /// Starts their next match, unless this one has no game yet.
    pub(crate) fn renew_match(&mut self, players: [Who; 2]) {
        if !self.tally(players).is_empty() {
            let Match { number, first_to, .. } = self.current_match(players);
            self.set_match(
                players,
                Match { number: number.saturating_add(1), first_to, earlier_first_to: first_to },
            );
        }
    }

    pub(crate) fn renew_match_if_won(&mut self, players: [Who; 2]) {
        if self.match_winner(players).is_some() {
            self.renew_match(players);
        }
    }

    pub(crate) fn set_match(&mut self, players: [Who; 2], current: Match) {
        self.set(Fact::Match(Pairing::of(players), current));
    }

    pub(crate) fn set_time(&mut self, now: u64) {
        self.now = self.now.max(now);
    }

    pub(crate) fn now(&self) -> u64 {
        self.now
    }

    /// The time, made later than every one given before so that it also orders changes.
    pub(crate) fn stamp(&mut self) -> u64 {
        self.now += 1;
        self.now
    }

    pub(crate) fn new_id(&mut self) -> Id {
        Id::random(&mut self.random)
    }

    pub(crate) fn new_seed(&mut self) -> u64 {
        self.random.u64(..)
    }

    pub(crate) fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }
}
