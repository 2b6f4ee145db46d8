//! Applies actions to the state, and keeps it and the browser's storage in step.

use super::{BackupJob, Job, Report, Storage, journal::Journal, tabs::Tabs, writer::Claim};
use crate::{Action, Alert, Change, Library, Query, Source, State, tab::InView};
use std::collections::VecDeque;

/// Nothing here waits. Whoever owns it runs each [`Self::next_job`], and hands back the report.
pub struct Saver<S> {
    pub(super) journal: Journal<S>,
    pub(super) tabs: Tabs<S>,
    claim: Claim<S>,
    /// Those of the open study, and of any with changes in the journal.
    sources: Vec<Source>,
    /// The first is waiting for something to be read, and the others must not overtake it.
    deferred: VecDeque<Action>,
    /// The edition of the database that memory agrees with, and what was read of it.
    pub(super) loaded: Option<(u64, Vec<Query>)>,
    /// There is reason for a job, beyond a change in what must be in memory.
    is_job_due: bool,
    /// Other tabs may have left entries in the journal.
    has_news: bool,
    /// Set while a job runs: whether it is reading for the first deferred action.
    running: Option<bool>,
    is_database_working: bool,
    /// Reading worked last time, whether or not writing did.
    is_answering: bool,
    /// The database has held something, whether or not it can be read just now.
    pub(super) has_database: bool,
    /// What the player was last told about saving.
    warning: Option<Alert>,
}

impl<S: Storage> Saver<S> {
    pub(super) fn new(local: S, session: S, state: &mut State) -> Self {
        let tab = state.library.new_id();
        Self {
            journal: Journal::new(local.clone(), session.clone(), tab),
            claim: Claim::new(local.clone(), tab),
            tabs: Tabs::new(local, session),
            sources: Vec::new(),
            deferred: VecDeque::new(),
            loaded: None,
            is_job_due: true,
            has_news: true,
            running: None,
            is_database_working: true,
            is_answering: true,
            has_database: false,
            warning: None,
        }
    }

    /// Applies an action and writes what it changed, at once unless it needs something read first.
    pub fn apply(&mut self, state: &mut State, action: Action) {
        self.claim.check(state);
        self.deferred.push_back(action);
        self.apply_deferred(state);
        self.save(state, true);
    }

    /// Another tab may have saved something, or it is time to try again what could not be saved.
    pub fn refresh(&mut self) {
        (self.is_job_due, self.has_news) = (true, true);
    }

    /// Whether something could not be saved, and should be tried again.
    pub fn is_failing(&self) -> bool {
        !self.is_database_working || !self.tabs.is_local_working()
    }

    /// Whether a reload would bring this tab's game back.
    pub fn survives_a_reload(&self) -> bool {
        self.tabs.survives_a_reload()
    }

    /// Other tabs hear of the journal's entries, but not of a restore, which goes past it.
    pub fn tell_other_tabs(&self) {
        self.journal.ring();
    }

    /// For writing or restoring a backup.
    pub fn backup_job(&self, state: &mut State) -> BackupJob {
        let seated = state.tab.play.people_for_cards(&state.library).map(|person| person.id);
        BackupJob::new(
            state.library.blank(),
            self.journal.changes().cloned().collect(),
            seated,
            self.has_database,
        )
    }

    /// `None` if there is nothing to do, or a job is running already.
    pub fn next_job(&mut self, state: &mut State) -> Option<Job> {
        let needs = self.deferred.front().map(|action| state.needs(action).unwrap_or_default());
        let queries = [state.queries(), needs.clone().unwrap_or_default()].concat();
        let is_loaded = self.loaded.as_ref().is_none_or(|(_, loaded)| *loaded == queries);
        let is_wanted =
            self.is_job_due || needs.is_some() || (!is_loaded && self.is_database_working);
        if self.running.is_some() || !is_wanted {
            return None;
        }
        self.has_news |= needs.is_some();
        let mut job = self.job(state, queries);
        job.known_edition.take_if(|_| needs.is_some() || !is_loaded);
        self.running = Some(needs.is_some());
        Some(job)
    }

    /// Takes in what a job has read, and applies the actions that were waiting for it.
    pub fn finish(&mut self, state: &mut State, report: Report) {
        self.claim.check(state);
        self.take_report(state, report);
        let has_read_for_action = self.running.take() == Some(true);
        if let Some(action) = has_read_for_action.then(|| self.deferred.pop_front()).flatten() {
            state.apply(action);
            self.apply_deferred(state);
        }
        self.save(state, has_read_for_action);
    }

    pub(super) fn job(&mut self, state: &mut State, queries: Vec<Query>) -> Job {
        let has_news = std::mem::take(&mut self.has_news);
        if has_news && !self.journal.collect() {
            state.feedback.raise(Alert::DamagedSave);
        }
        self.is_job_due = false;
        let is_in_step = !has_news && self.is_database_working;
        Job {
            changes: self.journal.changes().cloned().collect(),
            keys: self.journal.keys(),
            queries,
            known_edition: self.loaded.as_ref().map(|(edition, _)| *edition).filter(|_| is_in_step),
            sources: self.sources.clone(),
            blank: state.library.blank(),
        }
    }

    pub(super) fn take_report(&mut self, state: &mut State, report: Report) {
        let Report { job, written, reading, found_damage } = report;
        let is_written = written.len() == job.keys.len();
        self.is_database_working = is_written && reading.is_ok();
        self.is_answering = reading.is_ok();
        state.is_unreadable = !self.is_answering && self.has_database;
        self.journal.remove(&written);
        if !is_written {
            self.journal.retry();
        }
        if found_damage {
            state.feedback.raise(Alert::DamagedSave);
        }
        match reading {
            Ok(reading) => {
                self.loaded = Some((reading.edition, job.queries));
                self.has_database = reading.edition > 0;
                if let Some(library) = reading.library {
                    state.replace_library(self.with_journal(library));
                    state.library.store_first_people();
                }
            }
            // Until the database has been read, the journal and the copied facts are all there is.
            Err(_) if self.loaded.is_none() => {
                state.replace_library(self.with_journal(state.library.clone()));
                state.library.store_first_people();
            }
            Err(_) => {}
        }
    }

    /// Writes whatever has changed, and says so if that fails.
    pub(super) fn save(&mut self, state: &mut State, is_in_use: bool) {
        self.claim.check(state);
        for change in state.library.take_changes() {
            self.journal.write(state.library.stamp(), change);
            self.is_job_due = true;
        }
        self.hold_sources(state);
        self.tabs.save(&state.tab, self.has_database, is_in_use);
        self.tabs.save_settings(state.library.settings());
        if self.has_database && self.is_database_working && self.journal.changes().next().is_none()
        {
            self.tabs.save_facts(&state.library);
        }
        self.warn(state);
    }

    /// A warning is given once when saving stops, and withdrawn when everything has been saved.
    fn warn(&mut self, state: &mut State) {
        let alert = if state.is_unreadable { Alert::Unreadable } else { Alert::NotSaved };
        let warning = self.is_failing().then_some(alert);
        if warning != self.warning {
            self.warning.iter().for_each(|earlier| state.feedback.dismiss(earlier));
            warning.iter().for_each(|alert| state.feedback.raise(alert.clone()));
            self.warning = warning;
        }
    }

    fn hold_sources(&mut self, state: &State) {
        self.sources.retain(|source| {
            self.journal
                .changes()
                .any(|change| matches!(change, Change::Study(study) if study.source == source.id))
        });
        if let InView::Study(study) = &state.tab.in_view {
            self.sources
                .extend(study.source().filter(|open| !self.sources.contains(open)).cloned());
        }
    }

    fn apply_deferred(&mut self, state: &mut State) {
        // Waiting for a database that does not answer would freeze the board.
        while self.running != Some(true)
            && self
                .deferred
                .front()
                .is_some_and(|action| !self.is_answering || state.needs(action).is_none())
            && let Some(action) = self.deferred.pop_front()
        {
            state.apply(action);
        }
        state.is_loading = !self.deferred.is_empty();
    }

    fn with_journal(&self, mut library: Library) -> Library {
        self.journal.changes().for_each(|change| library.merge(change.clone()));
        library.take_changes();
        library
    }
}
