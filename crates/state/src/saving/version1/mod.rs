//! Taking in version 1 saves. They are only ever read, so a tab that still runs the older release
//! loses nothing and destroys nothing. Whatever it adds is taken in as it appears.

mod games;
mod reader;

pub use reader::Unreadable;

use super::Storage;
use crate::{Id, Mode, People, Progress, Settings, State, Tab};
use reader::Save;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, sync::Arc};

/// The older release moves to the second key if it finds the first one in a newer version.
pub const KEYS: [&str; 2] = ["noughts:save", "noughts:save-1"];

/// The text of each key as it was last taken in. What differs from it is new.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Intake(Arc<BTreeMap<String, String>>);

impl Intake {
    /// Returns the save's tab, if no version 1 save has been taken in before.
    pub fn take_in(
        &mut self,
        state: &mut State,
        key: &str,
        text: &str,
    ) -> Result<Option<Tab>, Unreadable> {
        if self.0.get(key).is_some_and(|taken| taken == text) {
            return Ok(None);
        }
        let save = Save::read(text)?;
        let earlier = self.0.get(key).or_else(|| self.0.values().next());
        let earlier = earlier.and_then(|text| Save::read(text).ok());
        take_in_choices(state, &save, earlier.as_ref());
        games::take_in(state, &save, earlier.as_ref(), Id::of(text));
        Arc::make_mut(&mut self.0).insert(key.to_owned(), text.to_owned());
        Ok(earlier.is_none().then(|| tab(state, save)))
    }
}

/// What this tab had in hand before it was reloaded into this release.
pub fn own_tab(private: &impl Storage, state: &mut State) -> Option<Tab> {
    let save = KEYS.iter().rev().find_map(|key| Save::read(&private.get(key)?).ok())?;
    Some(tab(state, save))
}

pub fn holds_newer_version(shared: &impl Storage) -> bool {
    shared.get(KEYS[0]).is_some_and(|text| matches!(Save::read(&text), Err(Unreadable::Newer)))
}

fn take_in_choices(state: &mut State, save: &Save, earlier: Option<&Save>) {
    let before = earlier.map_or_else(Settings::default, |earlier| earlier.settings);
    state.settings = with_changes(state.settings, before, save.settings);
    let earlier_names = earlier.map(|earlier| earlier.names.clone()).unwrap_or_default();
    for ((id, name), earlier_name) in
        People::FIRST_TWO.into_iter().zip(&save.names).zip(earlier_names)
    {
        if let Some(person) = state.people.get_mut(id).filter(|_| *name != earlier_name) {
            person.rename(name);
        }
    }
    const LONGEST_STREAK: usize = 10_000;
    let days = (0..=save.last_daily).rev().take(LONGEST_STREAK.min(save.streak as usize));
    state.puzzles.merge(Progress::carried((2..).zip(save.solved).collect(), days.collect()));
}

/// `ours`, with each setting that went from `before` to something else `now`.
fn with_changes(ours: Settings, before: Settings, now: Settings) -> Settings {
    fn pick<T: PartialEq>(ours: T, before: T, now: T) -> T {
        if now == before { ours } else { now }
    }
    Settings {
        theme: pick(ours.theme, before.theme, now.theme),
        sound: pick(ours.sound, before.sound, now.sound),
        table: pick(ours.table, before.table, now.table),
        help: pick(ours.help, before.help, now.help),
        values: pick(ours.values, before.values, now.values),
        keep_x: pick(ours.keep_x, before.keep_x, now.keep_x),
        keys: pick(ours.keys, before.keys, now.keys),
        level: pick(ours.level, before.level, now.level),
        ..ours
    }
}

fn tab(state: &mut State, save: Save) -> Tab {
    let mut tab = Tab::new(state.new_id(), &state.people);
    tab.waiting_games = save.waiting.iter().map(|round| games::held(state, round).id).collect();
    tab.record = games::held(state, &save.in_hand);
    tab.mode = save.attempt.map_or(Mode::Playing, Mode::Puzzle);
    tab
}
