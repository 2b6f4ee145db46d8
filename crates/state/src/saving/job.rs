//! One visit to the database: writing this tab's changes, then reading what it needs.

use super::{Database, StorageError, Transaction, database::Session};
use crate::{Change, Library, Query, Source};

/// It owns all that it needs, so the page goes on playing while it runs.
pub struct Job {
    pub(super) changes: Vec<Change>,
    /// The journal's keys for those changes.
    pub(super) keys: Vec<String>,
    pub(super) queries: Vec<Query>,
    /// The edition of the database that memory agrees with, if the queries are the same as then.
    pub(super) known_edition: Option<u64>,
    /// The sources of this tab's studies, in case another tab has just deleted one.
    pub(super) sources: Vec<Source>,
    pub(super) blank: Library,
}

/// How a [`Job`] went.
pub struct Report {
    pub(super) job: Job,
    /// The journal's keys for the changes that the database has taken.
    pub(super) written: Vec<String>,
    pub(super) reading: Result<Loaded, StorageError>,
    pub(super) found_damage: bool,
}

pub(super) struct Loaded {
    pub edition: u64,
    /// `None` if memory is up to date already.
    pub library: Option<Library>,
}

impl Job {
    pub async fn run(self, database: &impl Database) -> Report {
        let mut found_damage = false;
        let written = match self.changes.is_empty() {
            true => Ok(None),
            false => self.write(database, &mut found_damage).await,
        };
        let keys = match written {
            Ok(_) => self.keys.clone(),
            Err(_) => self.write_what_fits(database).await.unwrap_or_default(),
        };
        let reading = match written {
            Ok(Some(edition)) => Ok(Loaded { edition, library: None }),
            _ => self.read(database, written.is_ok(), &mut found_damage).await,
        };
        Report { job: self, written: keys, reading, found_damage }
    }

    /// A full database refuses a whole transaction. So deletions go in alone, to make room, and
    /// then the small changes without the studies. Returns the keys of those small ones.
    async fn write_what_fits(&self, database: &impl Database) -> Result<Vec<String>, StorageError> {
        let mut session = Session::begin(database, self.blank.clone()).await?;
        session.delete_studies(&self.changes).await?;
        session.commit().await?;

        let is_small = |(_, change): &(&String, &Change)| {
            change.source().is_none() && !matches!(change, Change::StudyDeleted(_))
        };
        let small = self.keys.iter().zip(&self.changes).filter(is_small);
        let (keys, changes): (Vec<_>, Vec<_>) =
            small.map(|(key, change)| (key.clone(), change.clone())).unzip();
        let mut session = Session::begin(database, self.blank.clone()).await?;
        session.merge(&changes).await?;
        session.commit().await?;
        Ok(keys)
    }

    /// Whether this is the source of a study that was deleted before the database took it.
    fn is_unwanted(&self, change: &Change) -> bool {
        let Change::Source(source) = change else { return false };
        let mut later = self.changes.iter().rev().filter(|change| match change {
            Change::StudyDeleted(study) => study.source == source.id,
            other => other.source() == Some(source.id),
        });
        matches!(later.next(), Some(Change::StudyDeleted(_)))
            && later.all(|change| !matches!(change, Change::Study(_)))
    }

    /// Returns the new edition, unless something has happened that memory does not know of.
    async fn write(
        &self,
        database: &impl Database,
        found_damage: &mut bool,
    ) -> Result<Option<u64>, StorageError> {
        let mut session = Session::begin(database, self.blank.clone()).await?;
        let is_known = Some(session.edition) == self.known_edition;
        let changes = self.changes_with_sources(&mut session).await?;
        let is_as_expected = session.merge(&changes).await? == self.changes;
        let edition = session.edition;
        *found_damage |= session.found_damage;
        session.commit().await?;
        Ok((is_known && is_as_expected).then_some(edition))
    }

    /// An edit made while another tab deleted the study starts that study again. If no tab has its
    /// source any more, the line that was in view is what can be kept.
    async fn changes_with_sources(
        &self,
        session: &mut Session<impl Transaction>,
    ) -> Result<Vec<Change>, StorageError> {
        let mut changes = Vec::new();
        for mut change in self.changes.iter().filter(|change| !self.is_unwanted(change)).cloned() {
            if let Change::Study(study) = &mut change
                && !changes.iter().any(|earlier| matches!(earlier, Change::Source(source) if source.id == study.source))
                && !session.has_source(study.source).await?
            {
                let held = self.sources.iter().find(|source| source.id == study.source).cloned();
                changes.push(Change::Source(held.unwrap_or_else(|| study.reduce_to_line())));
            }
            changes.push(change);
        }
        Ok(changes)
    }

    async fn read(
        &self,
        database: &impl Database,
        is_written: bool,
        found_damage: &mut bool,
    ) -> Result<Loaded, StorageError> {
        let mut queries = [&[Query::facts()], &self.queries[..]].concat();
        // Changes that were refused will be laid over this reading, so what they replace must be in it.
        queries.extend(self.changes.iter().filter(|_| !is_written).flat_map(Change::queries));
        let mut session = Session::begin(database, self.blank.clone()).await?;
        session.load_all(&queries).await?;
        session.load_scores().await?;
        *found_damage |= session.found_damage;
        Ok(Loaded { edition: session.edition, library: Some(session.finish().await) })
    }
}
