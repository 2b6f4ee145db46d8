//! Everything that is saved, as one file.

use super::VERSION;
use crate::{
    Alert, Match, Notice, People, Progress, Record, Settings, State, Studies, Who,
    history::{Pairing, Totals},
};
use serde::{Deserialize, Serialize};

/// Several times what a browser lets a site store.
pub const MAX_BACKUP_BYTES: usize = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    TooLarge,
    NotABackup,
    Damaged,
    /// Written by a later release.
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Backup {
    /// The version.
    noughts: u64,
    settings: Settings,
    people: People,
    puzzles: Progress,
    matches: Vec<(Pairing, Match)>,
    totals: Totals,
    games: Vec<Record>,
    #[serde(default)]
    studies: Studies,
}

impl Backup {
    fn read(text: &str) -> Result<Self, BackupError> {
        #[derive(Deserialize)]
        struct Heading {
            noughts: u64,
        }
        match serde_json::from_str(text) {
            Ok(Heading { noughts: VERSION }) => {
                serde_json::from_str(text).map_err(|_| BackupError::Damaged)
            }
            Ok(Heading { noughts }) if noughts > VERSION => Err(BackupError::Newer),
            _ if text.contains("\"noughts\":") => Err(BackupError::Damaged),
            _ => Err(BackupError::NotABackup),
        }
    }
}

impl State {
    pub fn backup(&self) -> String {
        let backup = Backup {
            noughts: VERSION,
            settings: self.settings,
            people: self.people.clone(),
            puzzles: self.puzzles.clone(),
            matches: self.history.matches.clone(),
            totals: Totals::clone(&self.history.totals),
            games: self.history.newest_first().cloned().collect(),
            studies: self.studies.clone(),
        };
        serde_json::to_string(&backup).expect("every map in a backup has text or numbers for keys")
    }

    /// Adds what is missing and removes nothing, so restoring twice is the same as once.
    pub(crate) fn restore(&mut self, text: &str) {
        self.notice = None;
        self.alerts.retain(|alert| !alert.belongs_to_a_dialog());
        let backup = match Backup::read(text) {
            Ok(backup) => backup,
            Err(cause) => return self.raise(Alert::BadBackup(cause)),
        };
        let ids = self.people.merge(&backup.people);
        let here = |who| match who {
            Who::Person(id) => Who::Person(ids.get(&id).copied().unwrap_or(id)),
            other => other,
        };
        // Someone may have had to choose a language just to find this button.
        let language = self.settings.language;
        if self.settings == (Settings { language, ..Settings::default() }) {
            self.settings =
                Settings { language: language.or(backup.settings.language), ..backup.settings };
        }
        self.studies.merge(backup.studies);
        self.puzzles.merge(backup.puzzles);
        for (pairing, theirs) in backup.matches {
            self.history.merge_match(pairing.translate(here), theirs);
        }
        self.history.merge_totals(&backup.totals, here);

        let before = self.history.newest_first().count();
        for mut record in backup.games {
            record.translate(here);
            self.history.restore(record);
        }
        let added = self.history.newest_first().count() - before;
        self.history.retire_oldest();
        if self.tab.record.finished_in.is_none() {
            self.tab.record.update_people(&self.people);
        }
        self.notice = Some(Notice::Restored(added));
    }
}
