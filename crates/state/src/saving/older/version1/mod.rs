//! Version 1: one line of words, in local and in session storage.

mod games;
mod reader;

use super::{OldSave, OldScreen, OldTab, Saves, version2};
use crate::{
    Id, Library, People, Settings,
    library::{Carried, DevicePuzzles},
    saving::{Storage, backup::Backup},
};
use reader::{Save, Unreadable};

/// That release moves to the second key if it finds the first one in a newer version.
pub(super) const KEYS: [&str; 2] = ["noughts:save", "noughts:save-1"];
const LONGEST_STREAK: usize = 10_000;

/// The shared saves, then this tab's own. `is_whole` is cleared if any is damaged.
pub(super) fn read(
    saves: &Saves<impl Storage>,
    library: &Library,
    is_whole: &mut bool,
) -> Vec<OldSave> {
    let taken_in = version2::version_1_texts(saves.local);
    // A save's scores include its games, so they can be carried over only once.
    let mut wants_scores = taken_in.is_empty() && !library.games().carried().has_version_1();
    let mut found = Vec::new();
    let shared = KEYS.iter().filter_map(|key| saves.local.get(key)).filter(|_| saves.is_changed);
    for text in shared.filter(|text| !taken_in.contains(text)) {
        match Save::read(&text) {
            Ok(save) => found.push(convert(
                save,
                std::mem::take(&mut wants_scores).then(|| Id::of(&text)),
                library,
            )),
            Err(cause) => *is_whole &= cause == Unreadable::Newer,
        }
    }
    let own = saves
        .session
        .and_then(|session| KEYS.iter().rev().find_map(|key| Save::read(&session.get(key)?).ok()));
    if own.is_some() || !saves.wants_latest {
        found.iter_mut().for_each(|save| save.tab = None);
    }
    // The rest of a tab's own save is a stale copy of the shared one.
    found.extend(own.map(|own| convert(Save { rounds: Vec::new(), ..own }, None, library)));
    found
}

pub(super) fn holds_newer_version(local: &impl Storage) -> bool {
    local.get(KEYS[0]).is_some_and(|text| matches!(Save::read(&text), Err(Unreadable::Newer)))
}

/// With `scores`, the results that its games do not account for are carried under that id.
fn convert(save: Save, scores: Option<Id>, library: &Library) -> OldSave {
    // Its two players are the first two here.
    let people = [0, 1].map(|index| {
        let mut member = library
            .people()
            .member(People::FIRST_TWO[index])
            .cloned()
            .expect("the first two are always known");
        if member.person.name().is_none() {
            member.person.rename(&save.names[index]);
        }
        member
    });
    let mut converter = games::Converter::new(
        &save,
        people.each_ref().map(|member| member.person.clone()),
        library,
        scores.is_some(),
    );
    let mut games = converter.history();
    let waiting: Vec<_> =
        save.waiting.iter().map(|round| converter.in_a_tab(round, &games)).collect();
    let record = converter.in_a_tab(&save.current, &games);
    let tab = OldTab {
        record: record.clone(),
        pair: People::FIRST_TWO,
        waiting_games: waiting.iter().map(|record| record.id).collect(),
        waiting_puzzle: None,
        screen: save
            .attempt
            .clone()
            .map_or(OldScreen::Play, |attempt| OldScreen::Puzzle(Box::new(attempt))),
    };
    games.extend(waiting.into_iter().chain([record]));
    let days = (0..=save.last_daily).rev().take(LONGEST_STREAK.min(save.streak as usize));
    let backup = Backup {
        settings: if scores.is_some() { save.settings } else { Settings::default() },
        people: people.into(),
        seated: People::FIRST_TWO,
        puzzles: DevicePuzzles::carried((2..).zip(save.solved).collect(), days.collect()),
        matches: Vec::new(),
        carried: scores
            .map(|id| Carried::from_version_1(id, converter.results_left()))
            .unwrap_or_default(),
        progress: Default::default(),
        rooms: Vec::new(),
        games,
        studies: Vec::new(),
    };
    OldSave { backup, sources: Vec::new(), tab: Some(tab) }
}
