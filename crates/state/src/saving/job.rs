//! One visit to the database: writing this tab's changes, then reading what it needs.

use super::{Database, StorageError, database::Session};
use crate::{Change, Library, Query, Source};

/// It owns all that it needs, so the page goes on playing while it runs.
pub struct Job {
    pub(super) changes: Vec<Change>,
    /// The journal's keys for those changes.
    pub(super) keys: Vec<String>,
    pub(super) queries: Vec<Query>,
    /// The edition of the database that memory agrees with, if the queries are the same as then.
    pub(super) known_edition: Option<u64>,
    /// The source of the open study, in case another tab has just deleted it.
    pub(super) open_source: Option<Source>,
    pub(super) blank: Library,
}

/// How a [`Job`] went.
pub struct Report {
    pub(super) job: Job,
    pub(super) is_written: bool,
    pub(super) reading: Result<Reading, StorageError>,
    pub(super) found_damage: bool,
}

pub(super) struct Reading {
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
        let reading = match written {
            Ok(Some(edition)) => Ok(Reading { edition, library: None }),
            _ => self.read(database, written.is_ok(), &mut found_damage).await,
        };
        Report { job: self, is_written: written.is_ok(), reading, found_damage }
    }

    /// Returns the new edition, unless something has happened that memory does not know of.
    async fn write(
        &self,
        database: &impl Database,
        found_damage: &mut bool,
    ) -> Result<Option<u64>, StorageError> {
        let mut session = Session::begin(database, self.blank.clone()).await?;
        let is_known = Some(session.edition) == self.known_edition;
        let source = self.open_source.clone().filter(|source| {
            let is_of_source = |change: &Change| matches!(change, Change::Study(study) if study.source == source.id);
            !is_known && self.changes.iter().any(is_of_source)
        });
        let mut changes = self.changes.clone();
        if let Some(source) = source
            && !session.is_source_used(source.id).await?
        {
            changes.insert(0, Change::Source(source));
        }
        let is_as_expected = session.merge(&changes).await? == changes;
        let edition = session.edition;
        *found_damage |= session.found_damage;
        session.commit().await?;
        Ok((is_known && is_as_expected).then_some(edition))
    }

    async fn read(
        &self,
        database: &impl Database,
        is_written: bool,
        found_damage: &mut bool,
    ) -> Result<Reading, StorageError> {
        let mut queries = [&[Query::facts()], &self.queries[..]].concat();
        // Changes that were refused will be laid over this reading, so what they replace must be in it.
        queries.extend(self.changes.iter().filter(|_| !is_written).flat_map(Change::queries));
        let mut session = Session::begin(database, self.blank.clone()).await?;
        session.load_all(&queries).await?;
        session.load_scores().await?;
        *found_damage |= session.found_damage;
        Ok(Reading { edition: session.edition, library: Some(session.finish().await) })
    }
}
