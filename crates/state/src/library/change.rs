//! The edits that the library takes, and how each is merged with what is there.

use super::{
    Carried, Library, Match, Member, Pairing, Progress, Record, Revision, Scores, Source, Study,
};
use crate::{Id, Room, Settings};
use serde::{Deserialize, Serialize};

/// One thing's new value. The journal and the database both store these, as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// With the time at which it was set.
    Fact(u64, Fact),
    Game(Box<Record>),
    /// Deletes the game unless it has been changed since this revision.
    GameDeleted(Id, Revision),
    Study(Box<Study>),
    /// Deletes the study unless it has been changed since it was like this.
    StudyDeleted(Box<Study>),
    Source(Source),
    Carried(Carried),
}

/// The small things that are always in memory. Of two values the later wins, but progress and rooms add up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Settings(Settings),
    Person(Member),
    Match(Pairing, Match),
    /// That of the person with this id.
    Progress(Id, Progress),
    Room(Box<Room>),
    OlderSaves(Id),
}

impl Fact {
    fn key(&self) -> String {
        match self {
            Self::Settings(_) => "settings".into(),
            Self::Person(member) => format!("person/{}", member.person.id),
            Self::Match(pairing, _) => format!("match/{pairing}"),
            Self::Progress(person, _) => format!("progress/{person}"),
            Self::Room(room) => format!("room/{}", room.id),
            Self::OlderSaves(_) => "older-saves".into(),
        }
    }
}

impl Change {
    /// The key of the database row that it is about.
    pub(crate) fn key(&self) -> String {
        match self {
            Self::Fact(_, fact) => fact.key(),
            Self::Game(record) => Record::key(record.id),
            Self::GameDeleted(id, _) => Record::key(*id),
            Self::Study(study) | Self::StudyDeleted(study) => Study::key(study.id),
            Self::Source(source) => Source::key(source.id),
            Self::Carried(_) => "carried".into(),
        }
    }

    /// The source that it stores, or whose study it stores.
    pub(crate) fn source(&self) -> Option<Id> {
        match self {
            Self::Source(source) => Some(source.id),
            Self::Study(study) => Some(study.source),
            _ => None,
        }
    }

    /// Whether saving this one leaves no need to save `earlier`.
    pub(crate) fn supersedes(&self, earlier: &Self) -> bool {
        self.key() == earlier.key()
            && match (self, earlier) {
                (Self::Game(new), Self::Game(old)) => new.revision.descends_from(&old.revision),
                (Self::Study(new), Self::Study(old)) => new.continues(old),
                (Self::StudyDeleted(new), Self::Study(old)) => {
                    new.continues(old) && new.stamp >= old.stamp
                }
                (Self::Fact(new, _), Self::Fact(old, _)) => new >= old,
                _ => self == earlier,
            }
    }
}

impl Library {
    /// Merges a change, and notes what came of it for the saver.
    pub(crate) fn merge(&mut self, change: Change) {
        match change {
            Change::Fact(stamp, fact) => self.merge_fact(stamp, fact),
            Change::Game(record) => drop(self.store_game(*record)),
            Change::GameDeleted(id, revision) => {
                let deleted = self.games.delete(id, &revision);
                self.changes.extend(deleted.map(|id| Change::GameDeleted(id, revision)));
            }
            Change::Study(study) => drop(self.store_study(*study)),
            Change::StudyDeleted(study) => {
                let deleted = self.studies.delete(&study);
                self.changes.extend(
                    deleted.map(|id| Change::StudyDeleted(Box::new(Study { id, ..*study }))),
                );
            }
            Change::Source(source) => {
                self.studies.load_source(source.clone());
                self.changes.push(Change::Source(source));
            }
            Change::Carried(carried) => {
                if self.games.merge_carried(carried) {
                    self.changes.push(Change::Carried(self.games.carried().clone()));
                }
            }
        }
    }

    /// Takes a row from the database. The stored scores include it already.
    pub(crate) fn load(&mut self, row: Change) {
        match row {
            Change::Fact(stamp, fact) => self.load_fact(stamp, fact),
            Change::Game(record) => self.games.load(*record),
            Change::Study(study) => self.studies.load(*study),
            Change::Source(source) => self.studies.load_source(source),
            Change::Carried(carried) => self.games.load_carried(carried),
            Change::GameDeleted(..) | Change::StudyDeleted(_) => {}
        }
    }

    /// Every fact that has been set, as its row in the database.
    pub(crate) fn facts(&self) -> Vec<Change> {
        let people = self.people.members().iter().cloned().map(Fact::Person);
        let matches = self.matches.iter().map(|(&pairing, &current)| Fact::Match(pairing, current));
        let rooms = self.rooms.iter().cloned().map(Box::new).map(Fact::Room);
        let progress = self.progress.iter().map(|(&id, own)| Fact::Progress(id, own.clone()));
        let facts = people
            .chain(matches)
            .chain(rooms)
            .chain(progress)
            .chain([Fact::Settings(self.settings)])
            .chain(self.older_saves.map(Fact::OlderSaves));
        facts.filter_map(|fact| Some(Change::Fact(*self.stamps.get(&fact.key())?, fact))).collect()
    }

    pub(crate) fn load_scores(&mut self, scores: Scores) {
        self.games.load_scores(scores);
    }

    /// Takes the contents of a library that was read afresh, and keeps the clock going forwards.
    pub(crate) fn replace_with(&mut self, fresh: Self) {
        *self = Self { now: self.now.max(fresh.now), random: self.random.fork(), ..fresh };
    }

    /// Stores the first two people if they never have been, so that they keep their tokens.
    pub(crate) fn store_first_people(&mut self) {
        for member in self.people.members().to_vec() {
            // The earliest stamp gives way to whatever another tab has made of them.
            self.merge_fact(0, Fact::Person(member));
        }
    }

    pub(crate) fn set(&mut self, fact: Fact) {
        // Another tab's stamp may be ahead of this clock.
        self.set_time(self.stamps.get(&fact.key()).copied().unwrap_or(0));
        let stamp = self.stamp();
        self.merge_fact(stamp, fact);
    }

    pub(crate) fn configure(&mut self, edit: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings;
        edit(&mut settings);
        if settings != self.settings {
            self.set(Fact::Settings(settings));
        }
    }

    /// Returns the id under which its moves are now kept.
    pub(crate) fn store_game(&mut self, record: Record) -> Id {
        let (id, is_changed) = self.games.merge(record);
        let changed = self.games.get(id).filter(|_| is_changed);
        self.changes.extend(changed.map(|record| Change::Game(Box::new(record.clone()))));
        id
    }

    /// Deletes a game that need not be in memory.
    pub(crate) fn delete_game(&mut self, id: Id, revision: Revision) {
        self.games.delete(id, &revision);
        self.changes.push(Change::GameDeleted(id, revision));
    }

    /// Returns the id under which its edits are now kept.
    pub(crate) fn store_study(&mut self, study: Study) -> Id {
        let (id, is_changed) = self.studies.merge(study);
        let changed = self.studies.get(id).filter(|_| is_changed);
        self.changes.extend(changed.map(|study| Change::Study(Box::new(study.clone()))));
        id
    }

    fn merge_fact(&mut self, stamp: u64, fact: Fact) {
        let known = self.stamps.get(&fact.key()).copied();
        let fact = match fact {
            Fact::Progress(person, theirs) => {
                let mut ours = self.progress(person).cloned().unwrap_or_default();
                ours.merge(theirs);
                Fact::Progress(person, ours)
            }
            Fact::Room(room) => match self.room_even_if_left(room.id) {
                Some(ours) => Fact::Room(Box::new(ours.clone().with(*room))),
                None => Fact::Room(room),
            },
            _ if known.is_some_and(|known| known >= stamp) => return,
            fact => fact,
        };
        let stamp = stamp.max(known.unwrap_or(0));
        self.load_fact(stamp, fact.clone());
        self.changes.push(Change::Fact(stamp, fact));
    }

    fn load_fact(&mut self, stamp: u64, fact: Fact) {
        self.stamps.insert(fact.key(), stamp);
        match fact {
            Fact::Settings(settings) => self.settings = settings,
            Fact::Person(member) => self.people.put(member),
            Fact::Match(pairing, current) => drop(self.matches.insert(pairing, current)),
            Fact::Progress(person, own) => drop(self.progress.insert(person, own)),
            Fact::Room(room) => match self.rooms.iter_mut().find(|ours| ours.id == room.id) {
                Some(ours) => *ours = *room,
                None => self.rooms.push(*room),
            },
            Fact::OlderSaves(fingerprint) => self.older_saves = Some(fingerprint),
        }
    }
}
