//! The database, as the rest of this crate sees it, and reading and writing a library there.

use super::to_json;
use crate::{Change, Id, Library, Query, Record, Source, Study, library::Scores};
use serde::de::DeserializeOwned;

/// The database is blocked, full or broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageError;

/// IndexedDB in the page, and a map in tests.
pub trait Database {
    type Transaction: Transaction;

    fn begin(&self) -> impl Future<Output = Result<Self::Transaction, StorageError>>;
}

/// Rows of text, each with a key and any number of tags. No other transaction runs beside it.
pub trait Transaction {
    fn get(&mut self, key: &str) -> impl Future<Output = Result<Option<String>, StorageError>>;

    /// The keys and texts of up to `limit` rows with a tag that starts so, in the order of their tags.
    fn tagged(
        &mut self,
        start: &str,
        limit: usize,
    ) -> impl Future<Output = Result<Vec<(String, String)>, StorageError>>;

    fn put(
        &mut self,
        key: &str,
        text: &str,
        tags: &[String],
    ) -> impl Future<Output = Result<(), StorageError>>;

    fn delete(&mut self, key: &str) -> impl Future<Output = Result<(), StorageError>>;

    /// If this fails, none of the writes has happened.
    fn commit(self) -> impl Future<Output = Result<(), StorageError>>;
}

const SCORES_KEY: &str = "scores";
/// Counts the transactions that have written, so that one read tells whether there is any news.
const EDITION_KEY: &str = "edition";
/// Past this many changes, reading every game at once is quicker than looking each one up.
const MANY_CHANGES: usize = 200;

/// One transaction, and the part of the library that it has read so far.
pub(super) struct Session<T> {
    transaction: T,
    pub library: Library,
    pub edition: u64,
    pub found_damage: bool,
}

impl<T: Transaction> Session<T> {
    /// `blank` is what an empty database means.
    pub async fn begin(
        database: &impl Database<Transaction = T>,
        blank: Library,
    ) -> Result<Self, StorageError> {
        let transaction = database.begin().await?;
        let mut session = Self { transaction, library: blank, edition: 0, found_damage: false };
        session.edition = session.get(EDITION_KEY).await?.unwrap_or(0);
        Ok(session)
    }

    pub async fn load_all(&mut self, queries: &[Query]) -> Result<(), StorageError> {
        let everything = queries.contains(&Query::Everything) || queries.len() > MANY_CHANGES;
        if everything {
            self.load(&Query::Everything).await?;
        }
        let mut loaded = Vec::new();
        for query in queries {
            let is_covered = everything
                && !matches!(query, Query::Source(_) | Query::StudyOf(_))
                && *query != Query::facts();
            if !is_covered && !loaded.contains(&query) {
                self.load(query).await?;
                loaded.push(query);
            }
        }
        Ok(())
    }

    pub async fn load_scores(&mut self) -> Result<(), StorageError> {
        let damage_before = std::mem::take(&mut self.found_damage);
        let mut scores: Scores = self.get(SCORES_KEY).await?.unwrap_or_default();
        if self.found_damage {
            self.load(&Query::Everything).await?;
            scores = self.library.games().recount();
            self.transaction.put(SCORES_KEY, &to_json(&scores), &[]).await?;
        }
        self.found_damage |= damage_before;
        self.library.load_scores(scores);
        Ok(())
    }

    /// Merges changes with what is stored, and returns what came of them.
    pub async fn merge(&mut self, changes: &[Change]) -> Result<Vec<Change>, StorageError> {
        self.load_all(&changes.iter().flat_map(Change::queries).collect::<Vec<_>>()).await?;
        // An ordinary move touches no score, and those grow with every match.
        let has_result = |change: &Change| match change {
            Change::Game(record) => record.outcome().is_some(),
            other => matches!(other, Change::Carried(_)),
        };
        let touches_scores = changes.iter().any(has_result)
            || self.library.games().newest_first().any(|record| record.outcome().is_some());
        if touches_scores {
            self.load_scores().await?;
        }
        let merged = self.write_all(changes).await?;
        if touches_scores {
            self.transaction.put(SCORES_KEY, &to_json(self.library.games().scores()), &[]).await?;
        }
        if !merged.is_empty() {
            self.edition += 1;
            self.transaction.put(EDITION_KEY, &to_json(&self.edition), &[]).await?;
        }
        Ok(merged)
    }

    /// Takes the deletions of studies among `changes`. It adds no row, so it needs no room.
    pub async fn delete_studies(&mut self, changes: &[Change]) -> Result<(), StorageError> {
        let deletions = changes.iter().filter(|change| matches!(change, Change::StudyDeleted(_)));
        let deletions: Vec<Change> = deletions.cloned().collect();
        self.load_all(&deletions.iter().flat_map(Change::queries).collect::<Vec<_>>()).await?;
        self.write_all(&deletions).await.map(drop)
    }

    pub async fn commit(self) -> Result<(), StorageError> {
        self.transaction.commit().await
    }

    /// Ends a transaction that was begun for reading. It may have set damaged rows aside.
    pub async fn finish(self) -> Library {
        let _ = self.transaction.commit().await;
        self.library
    }

    async fn load(&mut self, query: &Query) -> Result<(), StorageError> {
        match query {
            Query::Game(id) => self.load_branches(*id, Record::key).await,
            Query::Study(id) => self.load_branches(*id, Study::key).await,
            Query::Source(id) => self.load_row(&Source::key(*id)).await.map(drop),
            Query::StudyOf(origin) => {
                self.load_tagged(&Study::origin_tag(*origin), 1).await?;
                let study =
                    self.library.studies().newest_first().find(|study| study.origin == *origin);
                let Some(source) = study.map(|study| study.source) else { return Ok(()) };
                self.load_row(&Source::key(source)).await.map(drop)
            }
            Query::Tagged(start, limit) => self.load_tagged(start, *limit).await,
            Query::Everything => {
                for start in Query::EVERYTHING {
                    self.load_tagged(start, usize::MAX).await?;
                }
                Ok(())
            }
        }
    }

    async fn load_branches(&mut self, id: Id, key: fn(Id) -> String) -> Result<(), StorageError> {
        for id in id.branches() {
            if !self.load_row(&key(id)).await? {
                break;
            }
        }
        Ok(())
    }

    /// Returns whether there is such a row.
    async fn load_row(&mut self, key: &str) -> Result<bool, StorageError> {
        Ok(self.get(key).await?.map(|row| self.library.load(row)).is_some())
    }

    async fn load_tagged(&mut self, start: &str, limit: usize) -> Result<(), StorageError> {
        for (key, text) in self.transaction.tagged(start, limit).await? {
            if let Some(row) = self.parse(&key, &text).await? {
                self.library.load(row);
            }
        }
        Ok(())
    }

    async fn get<V: DeserializeOwned>(&mut self, key: &str) -> Result<Option<V>, StorageError> {
        match self.transaction.get(key).await? {
            Some(text) => self.parse(key, &text).await,
            None => Ok(None),
        }
    }

    /// A row that cannot be read is moved aside, so that nothing writes over it.
    async fn parse<V: DeserializeOwned>(
        &mut self,
        key: &str,
        text: &str,
    ) -> Result<Option<V>, StorageError> {
        let value = serde_json::from_str(text).ok();
        if value.is_none() {
            self.found_damage = true;
            self.transaction.put(&format!("damaged/{key}/{}", Id::of(text)), text, &[]).await?;
            self.transaction.delete(key).await?;
        }
        Ok(value)
    }

    /// Whatever the changes bear on must have been loaded.
    async fn write_all(&mut self, changes: &[Change]) -> Result<Vec<Change>, StorageError> {
        changes.iter().for_each(|change| self.library.merge(change.clone()));
        let merged = self.library.take_changes();
        for change in &merged {
            self.write(change).await?;
        }
        for change in &merged {
            if let Change::StudyDeleted(study) = change
                && !self.is_source_used(study.source).await?
            {
                self.transaction.delete(&Source::key(study.source)).await?;
            }
        }
        Ok(merged)
    }

    async fn write(&mut self, change: &Change) -> Result<(), StorageError> {
        match change {
            Change::GameDeleted(..) | Change::StudyDeleted(_) => {
                self.transaction.delete(&change.key()).await
            }
            _ => self.transaction.put(&change.key(), &to_json(change), &change.tags()).await,
        }
    }

    /// A source is large, so it is looked for only if no stored study vouches for it.
    pub async fn has_source(&mut self, source: Id) -> Result<bool, StorageError> {
        Ok(self.is_source_used(source).await?
            || self.transaction.get(&Source::key(source)).await?.is_some())
    }

    async fn is_source_used(&mut self, source: Id) -> Result<bool, StorageError> {
        Ok(!self.transaction.tagged(&Study::source_tag(source), 1).await?.is_empty())
    }
}
