//! Opening what was saved, when the page starts.

use super::{Database, Saver, Storage, VERSION, older};
use crate::{
    Alert, Query, State,
    tab::{InView, Tab},
};

/// What the page knows as it starts.
#[derive(Clone, Copy)]
pub struct Visit {
    /// Every tab needs a different one.
    pub seed: u64,
    /// Milliseconds since 1970.
    pub now: u64,
    /// A duplicated tab has the same session storage as a reloaded one, and only this tells them apart.
    pub is_reload: bool,
}

impl<S: Storage> Saver<S> {
    /// Restores the state. However much is stored, it reads only what the first screen shows.
    pub async fn open(
        local: S,
        session: S,
        database: &impl Database,
        visit: Visit,
    ) -> (Self, State) {
        let mut state = State::new(visit.seed);
        state.set_time(visit.now);
        let mut saver = Self::new(local.clone(), session.clone(), &mut state);

        if let Some(facts) = saver.tabs.find_facts() {
            saver.has_database = true;
            facts.into_iter().for_each(|fact| state.library.load(fact));
        }

        let found = saver.tabs.find();
        let (has_own_tab, has_latest_tab) = (found.own.is_some(), found.latest.is_some());
        let had_database = found.own.as_ref().is_some_and(|own| own.had_database);
        let saved = found.own.or(found.latest).map(|saved| saved.tab);
        let is_first_tab = saved.is_none();
        state.tab = saved.unwrap_or(state.tab);
        saver.load(&mut state, database).await;

        let is_empty = saver.loaded.as_ref().is_some_and(|(edition, _)| *edition == 0);
        if is_first_tab || (is_empty && had_database && !has_latest_tab) {
            state.tab = Tab::new(&mut state.library);
        }
        let old_tabs = older::WantedTabs { wants_own: !has_own_tab, wants_latest: is_first_tab };
        if saver.merge_older_saves(&mut state, &local, &session, old_tabs, database).await {
            saver.load(&mut state, database).await;
        }
        if !(visit.is_reload && has_own_tab) {
            state.tab.disown();
        }
        if !has_own_tab {
            (state.tab.dialog, state.tab.draft) = (None, String::new());
            // Web storage may have been too full for the last moves, which the database still took.
            state.tab.play.take_latest(&state.library);
            if !state.is_unreadable {
                state.tab.play.let_go_if_deleted(&mut state.library, &mut state.feedback);
            }
        }
        // Another tab may have deleted the study that this one had open.
        if let InView::Study(study) = &mut state.tab.in_view
            && study.resume(&state.library).is_none()
        {
            state.tab.in_view = InView::Play;
        }
        // The dialog that it was being typed in has closed with the page.
        if let InView::Study(study) = &mut state.tab.in_view {
            study.finish_typing(&mut state.library);
        }

        state.move_into_room();
        state.follow_room();

        if found.is_damaged {
            state.feedback.raise(Alert::DamagedSave);
        }
        if holds_newer_version(&local) {
            state.feedback.raise(Alert::NewerSave);
        }
        saver.save(&mut state, true);
        (saver, state)
    }

    async fn load(&mut self, state: &mut State, database: &impl Database) {
        let mut queries = state.queries();
        if let InView::Study(study) = &state.tab.in_view {
            queries.push(Query::Source(study.study().source));
        }
        let mut job = self.job(state, queries);
        job.known_edition = None;
        self.take_report(state, job.run(database).await);
    }
}

fn holds_newer_version(local: &impl Storage) -> bool {
    let version = |key: &String| key.strip_prefix("noughts:")?.split(':').next()?.parse().ok();
    local.keys().iter().filter_map(version).any(|version: u64| version > VERSION)
        || older::holds_newer_version(local)
}
