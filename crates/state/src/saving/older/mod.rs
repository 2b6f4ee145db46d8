//! Saves of versions 1 and 2. Each is read as a backup, and merged in at start-up.
//!
//! Their keys are never changed, so a tab that still runs an older release loses nothing. What it
//! adds is merged at the next start.

mod version1;
pub(super) mod version2;

use super::{Database, Saver, Storage, backup::Backup};
use crate::{
    Alert, Change, Id, Library, Record, Source, State, Study,
    library::Fact,
    screens::{
        attempt::Attempt, play::Play, puzzle::PuzzleScreen, setup::SetupScreen, study::StudyScreen,
    },
    tab::{InView, Tab},
};
use noughts_protocol::{Daily, DailySize, Day, Puzzle};
use noughts_rules::Game;
use serde::Deserialize;

/// Which of the older releases' tabs this one should go on from.
#[derive(Clone, Copy)]
pub(super) struct WantedTabs {
    /// The one in session storage, if the page has just been reloaded into this release.
    pub wants_own: bool,
    /// Else the one last used, if this release has never been.
    pub wants_latest: bool,
}

/// All that one older save holds.
struct OldSave {
    backup: Backup,
    sources: Vec<Source>,
    tab: Option<OldTab>,
}

struct OldTab {
    record: Record,
    pair: [Id; 2],
    waiting_games: Vec<Id>,
    waiting_puzzle: Option<OldPuzzle>,
    screen: OldScreen,
}

enum OldScreen {
    Play,
    Puzzle(Box<OldPuzzle>),
    Study(Box<Study>),
    Setup(Box<SetupScreen>),
}

/// A puzzle that was being solved, in either version.
#[derive(Clone, Deserialize)]
struct OldPuzzle {
    puzzle: Puzzle,
    /// Set for a daily puzzle.
    day: Option<Day>,
    game: Game,
    refuted: bool,
}

impl OldPuzzle {
    fn into_screen(self, play: &Play, library: &Library) -> Option<Box<PuzzleScreen>> {
        let attempt = Attempt::resume(self.puzzle, self.game, self.refuted)?;
        let daily = self.day.map(|day| Daily { day, size: DailySize::Big });
        Some(Box::new(PuzzleScreen::resume(attempt, daily, play.learner(library))))
    }
}

impl<S: Storage> Saver<S> {
    /// Returns whether there was anything to merge.
    pub(super) async fn merge_older_saves(
        &mut self,
        state: &mut State,
        local: &S,
        session: &S,
        tabs: WantedTabs,
        database: &impl Database,
    ) -> bool {
        let fingerprint = fingerprint(local);
        let is_changed = fingerprint.is_some() && fingerprint != state.library.older_saves();
        let session = Some(session).filter(|session| tabs.wants_own && has_old_tab(*session));
        if !is_changed && session.is_none() {
            return false;
        }
        let Ok(mut library) = self.backup_job(state).read_everything(database).await else {
            return false;
        };
        let (mut is_whole, mut tab) = (true, None);
        let saves = Saves { local, session, is_changed, wants_latest: tabs.wants_latest };
        if let Some(save) = version2::read(&saves, &mut is_whole) {
            tab = merge(save, &mut library);
        }
        for save in version1::read(&saves, &library, &mut is_whole) {
            tab = tab.or(merge(save, &mut library));
        }
        if let Some(fingerprint) = fingerprint {
            library.set(Fact::OlderSaves(fingerprint));
        }
        for change in library.take_changes() {
            self.journal.hold(state.library.stamp(), change);
        }
        if !is_whole {
            state.feedback.raise(Alert::DamagedSave);
        }
        if let Some(tab) = tab {
            state.tab = tab;
        }
        true
    }
}

/// Where the older saves are, and which parts of them are wanted.
struct Saves<'a, S> {
    local: &'a S,
    /// Set if this tab ran an older release before it was reloaded.
    session: Option<&'a S>,
    /// Unless they have changed since they were merged, only that tab's own game is new.
    is_changed: bool,
    wants_latest: bool,
}

pub(super) fn holds_newer_version(local: &impl Storage) -> bool {
    version1::holds_newer_version(local)
}

/// It changes whenever an older release writes, and takes only a few reads. `None` if none has.
fn fingerprint(local: &impl Storage) -> Option<Id> {
    let keys = version1::KEYS.into_iter().chain(version2::SIGNS_OF_CHANGE);
    let texts: Vec<String> = keys.filter_map(|key| local.get(key)).collect();
    (!texts.is_empty()).then(|| Id::of(&texts.join("\n")))
}

fn has_old_tab(session: &impl Storage) -> bool {
    version1::KEYS.into_iter().chain([version2::TAB_KEY]).any(|key| session.get(key).is_some())
}

/// Returns the save's tab, as this release has tabs.
fn merge(save: OldSave, library: &mut Library) -> Option<Tab> {
    save.sources.into_iter().for_each(|source| library.merge(Change::Source(source)));
    let (_, ids) = save.backup.merge_into(library);
    let OldTab { mut record, pair, waiting_games, waiting_puzzle, screen } = save.tab?;
    let here = |id: Id| ids.get(&id).copied().unwrap_or(id);
    record.translate(here);
    let board = record.game.clone();
    let stored =
        library.games().branches(record.id).find(|stored| stored.game.passes_through(&board));
    // The tab may have been looking back through a game, or have had other players seated.
    let record = match stored {
        Some(stored) if stored.outcome().is_some() || stored.game != board => stored.clone(),
        Some(stored) => {
            let mut record = Record { id: stored.id, revision: stored.revision.clone(), ..record };
            record.revision.advance(library.new_id());
            library.store_game(record.clone());
            record
        }
        None => record,
    };
    let play = Play::resume(record, pair.map(here), &waiting_games);
    let in_view = match screen {
        OldScreen::Play => InView::Play,
        OldScreen::Puzzle(old) => {
            old.into_screen(&play, library).map_or(InView::Play, InView::Puzzle)
        }
        OldScreen::Study(study) => InView::Study(Box::new(StudyScreen::unloaded(*study))),
        OldScreen::Setup(setup) => InView::Setup(setup),
    };
    let waiting_puzzle = waiting_puzzle.and_then(|old| old.into_screen(&play, library));
    Some(Tab { in_view, waiting_puzzle, ..Tab::playing(play) })
}
