//! Saves what a tab has open, and copies of what the page needs before or without the database.

use super::{Storage, set_aside, to_json};
use crate::{Change, Library, Settings, tab::Tab};
use serde::{Deserialize, Serialize};

/// In session storage it is this tab's own. In local storage it is that of the tab last used.
const TAB_KEY: &str = "noughts:3:tab";
/// assets/boot.js reads the theme and the language here, before the first paint.
const SETTINGS_KEY: &str = "noughts:3:settings";
/// While the database cannot be read, play goes on from this copy of its people, matches and settings.
const FACTS_KEY: &str = "noughts:3:facts";

pub(super) struct Tabs<S> {
    local: S,
    session: S,
    /// The tab as JSON, when it was last written.
    written: Option<String>,
    settings: Option<Settings>,
    facts: Vec<Change>,
    is_in_session: bool,
    is_in_local: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Saved<T> {
    pub tab: T,
    /// The database held something then. If it is empty now, the player has cleared it.
    pub had_database: bool,
}

/// What was found at the start.
pub(super) struct Found {
    pub own: Option<Saved<Tab>>,
    pub latest: Option<Saved<Tab>>,
    pub is_damaged: bool,
}

impl<S: Storage> Tabs<S> {
    pub fn new(local: S, session: S) -> Self {
        Self {
            local,
            session,
            written: None,
            settings: None,
            facts: Vec::new(),
            is_in_session: false,
            is_in_local: false,
        }
    }

    pub fn find(&self) -> Found {
        let mut is_damaged = false;
        let [own, latest] = [&self.session, &self.local].map(|storage| {
            let text = storage.get(TAB_KEY)?;
            let saved = serde_json::from_str(&text).ok();
            if saved.is_none() {
                set_aside(storage, TAB_KEY, &text);
                is_damaged = true;
            }
            saved
        });
        Found { own, latest, is_damaged }
    }

    /// A tab that has only heard of another's moves is not the one last used.
    pub fn save(&mut self, tab: &Tab, had_database: bool, is_in_use: bool) {
        let text = to_json(&Saved { tab, had_database });
        let is_changed = self.written.as_ref() != Some(&text);
        if is_changed || !self.is_in_session {
            self.is_in_session = self.session.set(TAB_KEY, &text);
            // An older position must not pass for this one after a reload.
            if !self.is_in_session {
                self.session.remove(TAB_KEY);
            }
        }
        if (is_changed && (is_in_use || !self.is_in_session)) || !self.is_in_local {
            self.is_in_local = self.local.set(TAB_KEY, &text);
        }
        self.written = Some(text);
    }

    pub fn save_settings(&mut self, settings: Settings) {
        if self.settings != Some(settings) {
            self.settings = self.local.set(SETTINGS_KEY, &to_json(&settings)).then_some(settings);
        }
    }

    /// `None` if the database has never been written.
    pub fn find_facts(&self) -> Option<Vec<Change>> {
        serde_json::from_str(&self.local.get(FACTS_KEY)?).ok()
    }

    /// The database must have taken every change in `library`.
    pub fn save_facts(&mut self, library: &Library) {
        let facts = library.facts();
        if facts != self.facts && self.local.set(FACTS_KEY, &to_json(&facts)) {
            self.facts = facts;
        }
    }

    /// Whether local storage took the last write.
    pub fn is_local_working(&self) -> bool {
        self.is_in_local
    }

    pub fn survives_a_reload(&self) -> bool {
        self.is_in_session || self.is_in_local
    }
}
