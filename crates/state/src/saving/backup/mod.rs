//! Everything that is saved, as one JSON file.
//!
//! The sources of studies may add up to more than memory holds, so they go out and come in one
//! at a time.

mod merging;
mod people;
mod reader;
mod settings;

pub use reader::BackupReader;

use super::{Database, StorageError, VERSION, database::Session, to_json};
use crate::{
    Change, Id, Library, Match, Query, Record, Room, Settings, Source, Study,
    library::{Carried, DevicePuzzles, Member, Pairing, Progress},
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    NotABackup,
    Damaged,
    /// A later release wrote it.
    Newer,
    /// The database is blocked, or too full to take it.
    NoRoom,
}

/// What a backup has added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub games: usize,
    pub studies: usize,
    pub people: usize,
    /// Someone has gained stars or puzzles.
    pub has_progress: bool,
    pub settings: usize,
    /// The settings that differ, and stay as they were chosen here.
    pub settings_kept: usize,
    /// Who to seat, if nobody who plays here had a name.
    pub(crate) seated: Option<[Id; 2]>,
}

/// All of a backup but its version and its sources.
#[derive(Serialize, Deserialize)]
pub(super) struct Backup {
    pub settings: Settings,
    pub people: Vec<Member>,
    pub seated: [Id; 2],
    /// By person.
    #[serde(default)]
    pub progress: BTreeMap<Id, Progress>,
    /// Only versions 1 and 2 have these.
    #[serde(default, skip_serializing)]
    pub puzzles: DevicePuzzles,
    pub matches: Vec<(Pairing, Match)>,
    pub carried: Carried,
    #[serde(default)]
    pub rooms: Vec<Room>,
    pub games: Vec<Record>,
    pub studies: Vec<Study>,
}

/// Writes or restores one backup. It owns all that it needs, so the page goes on meanwhile.
pub struct BackupJob {
    blank: Library,
    /// The changes that the database has not taken yet.
    unsaved: Vec<Change>,
    seated: [Id; 2],
    /// If the database has never held anything, the unsaved changes are all that there is.
    has_database: bool,
}

impl From<StorageError> for BackupError {
    fn from(_: StorageError) -> Self {
        Self::NoRoom
    }
}

impl BackupJob {
    pub(super) fn new(
        blank: Library,
        unsaved: Vec<Change>,
        seated: [Id; 2],
        has_database: bool,
    ) -> Self {
        Self { blank, unsaved, seated, has_database }
    }

    /// Gives `write` the file's text, a part at a time.
    pub async fn back_up(
        &self,
        database: &impl Database,
        mut write: impl FnMut(&str),
    ) -> Result<(), StorageError> {
        let library = self.read_everything(database).await?;
        let backup = to_json(&Backup {
            settings: library.settings(),
            people: library.people().members().to_vec(),
            seated: self.seated,
            progress: library.everyones_progress().clone(),
            puzzles: DevicePuzzles::default(),
            matches: library.matches().clone().into_iter().collect(),
            carried: library.games().carried().clone(),
            rooms: library.rooms().map(Room::for_backup).collect(),
            games: library.games().newest_first().cloned().collect(),
            studies: library.studies().newest_first().cloned().collect(),
        });
        let fields = &backup[1..backup.len() - 1];
        write(&format!(r#"{{"noughts":{VERSION},{fields},"sources":["#));
        let ids: BTreeSet<Id> =
            library.studies().newest_first().map(|study| study.source).collect();
        let mut separator = "";
        for id in ids {
            let source = match library.studies().source(id) {
                Some(unsaved) => Some(unsaved.clone()),
                None => {
                    self.read(database, &[Query::Source(id)]).await?.studies().source(id).cloned()
                }
            };
            if let Some(source) = source {
                write(std::mem::replace(&mut separator, ","));
                write(&to_json(&source));
            }
        }
        write("]}\n");
        Ok(())
    }

    /// Adds what is missing and removes nothing, so restoring twice is the same as once.
    ///
    /// `read` goes through the file from its start, and is called twice: nothing is stored until
    /// all of the file has been found sound.
    pub async fn restore<R: BackupReader>(
        &self,
        database: &impl Database,
        read: impl Fn() -> R,
    ) -> Result<Restored, BackupError> {
        let (backup, old_sources) = reader::read(read(), async |source: Source| {
            source.is_sound().then_some(()).ok_or(BackupError::Damaged)
        })
        .await?;
        let mut library = self.read_everything(database).await?;
        let (restored, _) = backup.merge_into(&mut library);
        let changes = [self.unsaved.clone(), library.take_changes()].concat();

        // Sources go first, so that no study is ever without its own.
        let wanted: BTreeSet<Id> =
            library.studies().newest_first().map(|study| study.source).collect();
        let store = async |source: Source| -> Result<(), BackupError> {
            let mut session = Session::begin(database, self.blank.clone()).await?;
            if wanted.contains(&source.id) {
                session.merge(&[Change::Source(source)]).await?;
            }
            Ok(session.commit().await?)
        };
        for source in old_sources {
            store(source).await?;
        }
        reader::read_sources(read(), store).await?;
        let mut session = Session::begin(database, self.blank.clone()).await?;
        session.merge(&changes).await?;
        session.commit().await?;
        Ok(restored)
    }

    /// Every game and study, without their sources.
    pub(super) async fn read_everything(
        &self,
        database: &impl Database,
    ) -> Result<Library, StorageError> {
        let mut library = self.read(database, &[Query::facts(), Query::Everything]).await?;
        self.unsaved.iter().for_each(|change| library.merge(change.clone()));
        library.take_changes();
        Ok(library)
    }

    async fn read(
        &self,
        database: &impl Database,
        queries: &[Query],
    ) -> Result<Library, StorageError> {
        let mut session = match Session::begin(database, self.blank.clone()).await {
            Err(_) if !self.has_database => return Ok(self.blank.clone()),
            session => session?,
        };
        session.load_all(queries).await?;
        session.load_scores().await?;
        Ok(session.finish().await)
    }
}
