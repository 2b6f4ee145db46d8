//! Applies each action on top of what other tabs have saved, and saves what it changed.

use super::{
    Storage, VERSION,
    documents::{Change, Document, Documents},
    version1::{self, Intake},
};
use crate::{
    Action, Alert, Match, People, Progress, Record, Settings, State, Studies, Tab,
    history::{Pairing, Totals},
};
use std::sync::Arc;

// Other apps on the same origin share the storage, so every key starts with `noughts:`.
const GAME_PREFIX: &str = "noughts:2:game:";
const TAB_KEY: &str = "noughts:2:tab";
/// Rewritten after every other write, so that one read tells whether anything has changed.
const STAMP_KEY: &str = "noughts:2:stamp";

pub struct Saver<S> {
    shared: Documents<S>,
    /// This tab's own, so that a reload brings back its game and not another tab's.
    private: S,
    settings: Document<Settings>,
    people: Document<People>,
    puzzles: Document<Progress>,
    studies: Document<Studies>,
    matches: Document<Vec<(Pairing, Match)>>,
    totals: Document<Arc<Totals>>,
    intake: Document<Intake>,
    /// The value of `intake`, which the state has no use for.
    taken_in: Intake,
    /// The tab as last saved.
    tab: Option<Tab>,
    stamp: Option<String>,
    failing: bool,
}

impl<S: Storage> Saver<S> {
    /// Restores `state` from storage.
    pub fn open(shared: S, private: S, state: &mut State) -> Self {
        let mut saver = Self {
            shared: Documents::new(shared),
            private,
            settings: Document::new("noughts:2:settings"),
            people: Document::new("noughts:2:people"),
            puzzles: Document::new("noughts:2:puzzles"),
            studies: Document::new("noughts:2:studies"),
            matches: Document::new("noughts:2:matches"),
            totals: Document::new("noughts:2:totals"),
            intake: Document::new("noughts:2:version-1"),
            taken_in: Intake::default(),
            tab: None,
            stamp: None,
            failing: false,
        };
        saver.load_shared(state);
        let old_tab = saver.take_in_version_1(state);
        saver.load_tab(state, old_tab);
        if saver.holds_newer_version() {
            state.raise(Alert::NewerSave);
        }
        saver.save(state);
        saver
    }

    pub fn apply(&mut self, state: &mut State, action: Action) {
        if self.shared.storage.get(STAMP_KEY) != self.stamp {
            self.refresh(state);
        }
        state.apply(action);
        self.save(state);
    }

    /// Whether a change to this key, by another tab, calls for [`Self::refresh`].
    pub fn watches(key: &str) -> bool {
        key == STAMP_KEY || version1::KEYS.contains(&key)
    }

    /// Takes in what other tabs have saved, those of the older release too.
    pub fn refresh(&mut self, state: &mut State) {
        self.load_shared(state);
        self.take_in_version_1(state);
        state.follow_other_tabs();
        // The game that was last in use is not this tab's just because it has listened.
        self.tab = Some(state.tab.clone());
        self.save_own_tab(state);
        self.save(state);
    }

    /// Whether a reload would bring this tab's game back.
    pub fn is_saving(&self) -> bool {
        !self.failing || self.private.get(TAB_KEY).is_some()
    }

    fn load_shared(&mut self, state: &mut State) {
        let (shared, history) = (&mut self.shared, &mut state.history);
        self.stamp = shared.storage.get(STAMP_KEY);
        self.settings.load(shared, &mut state.settings, Settings::default());
        self.people.load(shared, &mut state.people, People::new(&mut state.random));
        self.puzzles.load(shared, &mut state.puzzles, Progress::default());
        self.studies.load(shared, &mut state.studies, Studies::default());
        self.matches.load(shared, &mut history.matches, Vec::new());
        self.totals.load(shared, &mut history.totals, Arc::default());
        self.intake.load(shared, &mut self.taken_in, Intake::default());
        for key in shared.keys_under(GAME_PREFIX) {
            match (shared.read::<Record>(&key), key[GAME_PREFIX.len()..].parse()) {
                (Some(Change::To(record)), _) => history.load(record),
                (Some(Change::Removed), Ok(id)) => history.forget(id),
                _ => {}
            }
        }
        history.drop_retired();
    }

    /// Returns the tab of a version 1 save that is seen for the first time.
    fn take_in_version_1(&mut self, state: &mut State) -> Option<Tab> {
        let mut first_tab = None;
        for key in version1::KEYS {
            let Some(text) = self.shared.storage.get(key) else { continue };
            match self.taken_in.take_in(state, key, &text) {
                Ok(tab) => first_tab = tab.or(first_tab),
                Err(version1::Unreadable::Damaged) => drop(self.shared.copy_aside(&text)),
                Err(version1::Unreadable::Newer) => {}
            }
        }
        first_tab
    }

    fn load_tab(&mut self, state: &mut State, old_tab: Option<Tab>) {
        let latest = match self.shared.read::<Tab>(TAB_KEY) {
            Some(Change::To(tab)) => Some(tab),
            _ => old_tab,
        };
        // Shared storage that is empty but working has been cleared on purpose.
        let was_cleared = latest.is_none()
            && !self.people.exists()
            && self.people.save(&mut self.shared, &state.people);
        let own = match self.private.get(TAB_KEY) {
            _ if was_cleared => None,
            Some(text) => serde_json::from_str(&text).ok(),
            None => version1::own_tab(&self.private, state),
        };
        if let Some(tab) = own.or(latest) {
            state.tab = tab;
        }
        state.follow_other_tabs();
    }

    fn holds_newer_version(&self) -> bool {
        let storage = &self.shared.storage;
        let version = |key: &String| key.strip_prefix("noughts:")?.split(':').next()?.parse().ok();
        storage.keys().iter().filter_map(version).any(|version: u64| version > VERSION)
            || version1::holds_newer_version(storage)
    }

    fn save(&mut self, state: &mut State) {
        let is_saved = self.save_tab(state) & self.save_shared(state);
        if std::mem::take(&mut self.shared.wrote) {
            let stamp = state.new_id().to_string();
            self.shared.storage.set(STAMP_KEY, &stamp);
            self.stamp = self.shared.storage.get(STAMP_KEY);
        }
        if std::mem::take(&mut self.shared.found_damage) {
            state.raise(Alert::DamagedSave);
        }
        // Said once when saving stops, and withdrawn when it works again.
        match (is_saved, std::mem::replace(&mut self.failing, !is_saved)) {
            (false, false) => state.raise(Alert::NotSaved),
            (true, true) => state.dismiss(&Alert::NotSaved),
            _ => {}
        }
    }

    /// Stops at the first refusal, in an order that leaves nothing lost or counted twice: totals
    /// before the games that they replace, and version 1 marked as taken in only at the end.
    fn save_shared(&mut self, state: &mut State) -> bool {
        let shared = &mut self.shared;
        self.people.save(shared, &state.people)
            && self.settings.save(shared, &state.settings)
            && self.matches.save(shared, &state.history.matches)
            && self.totals.save(shared, &state.history.totals)
            && self.puzzles.save(shared, &state.puzzles)
            && save_games(shared, state)
            && self.intake.save(shared, &self.taken_in)
            && self.studies.save(shared, &state.studies)
    }

    fn save_tab(&mut self, state: &State) -> bool {
        if self.tab.as_ref() == Some(&state.tab) {
            return true;
        }
        self.save_own_tab(state);
        // Other tabs need not hear of this: it is read only when one opens.
        let text = serde_json::to_string(&state.tab.for_new_tab()).unwrap_or_default();
        let is_saved = self.shared.storage.set(TAB_KEY, &text);
        self.tab = is_saved.then(|| state.tab.clone());
        is_saved
    }

    fn save_own_tab(&self, state: &State) {
        let text = serde_json::to_string(&state.tab.for_reload()).unwrap_or_default();
        self.private.set(TAB_KEY, &text);
    }
}

fn save_games(shared: &mut Documents<impl Storage>, state: &mut State) -> bool {
    while let Some(&id) = state.history.unsaved.first() {
        let key = format!("{GAME_PREFIX}{id}");
        match state.history.get(id) {
            Some(record) if !shared.write(&key, record) => return false,
            Some(_) => {}
            None => shared.remove(&key),
        }
        state.history.unsaved.remove(&id);
    }
    true
}

impl State {
    /// A friend's reply usually opens in a new tab. The tab that was waiting for it catches up.
    fn follow_other_tabs(&mut self) {
        let held = &self.tab.record;
        if let Some(kept) = self.history.get(held.id)
            && kept.link.is_some()
            && kept.revision != held.revision
            && kept.follows(&held.game)
        {
            (self.tab.record, self.tab.may_take_back) = (kept.clone(), false);
            self.board_changed();
        }
        if self.tab.record.finished_in.is_none() {
            self.tab.record.update_people(&self.people);
        }
    }
}
