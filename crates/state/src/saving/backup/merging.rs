//! Merging a backup with what is here. It adds, and never removes.

use super::{Backup, Restored, people, settings};
use crate::{
    Change, Help, Id, Library, Record, Study, Unscored,
    library::{Fact, Revision},
};
use std::collections::{BTreeMap, BTreeSet};

impl Backup {
    /// Every game and study must be in memory. Also returns the id here of each person in the backup.
    pub(in crate::saving) fn merge_into(
        mut self,
        library: &mut Library,
    ) -> (Restored, BTreeMap<Id, Id>) {
        if let Some(heir) = self.people.iter().find(|member| member.removed.is_none()) {
            let solved = std::mem::take(&mut self.puzzles);
            self.progress.entry(heir.person.id).or_default().inherit(solved);
        }
        let was_nameless =
            library.people().members().iter().all(|member| member.person.name().is_none());
        let (ids, people) = people::merge(&self, library);
        let here = |id: Id| ids.get(&id).copied().unwrap_or(id);
        let seated = (was_nameless && people > 0).then(|| self.seated.map(here));

        if let Help::Only(id) = &mut self.settings.help {
            *id = here(*id);
        }
        if let Some((who, _)) =
            self.settings.clocks.as_mut().and_then(|clocks| clocks.exception.as_mut())
        {
            *who = who.translate(here);
        }
        let (settings, settings_kept) = settings::merge(self.settings, library);
        let mut has_progress = false;
        for (person, theirs) in self.progress {
            let is_begun = theirs.is_begun();
            has_progress |=
                library.edit_progress(here(person), |ours| ours.merge(theirs)) && is_begun;
        }
        for (pairing, theirs) in self.matches {
            // A pairing goes on to the later of its two matches.
            let pairing = pairing.translate(here);
            if library.matches().get(&pairing).is_none_or(|ours| ours.number < theirs.number) {
                library.set(Fact::Match(pairing, theirs));
            }
        }
        let known_games = KnownGames::of(library);
        let mut games = BTreeSet::new();
        for mut record in self.games.into_iter().filter(Record::is_worth_storing) {
            record.translate(here);
            games.extend(merge_game(record, &known_games, library));
        }
        self.carried.translate(here);
        library.merge(Change::Carried(self.carried));
        self.rooms.into_iter().for_each(|room| library.restore_room(room, here));
        library.give_rooms_to_legacy_games();
        let studies = self.studies.into_iter().filter(|study| merge_study(study, library)).count();
        (
            Restored {
                games: games.len(),
                studies,
                people,
                has_progress,
                settings,
                settings_kept,
                seated,
            },
            ids,
        )
    }
}

/// The games that were here before the backup, under each id that another device may give them.
struct KnownGames(BTreeMap<Id, Vec<Id>>);

/// Two devices may each have put one game at another of its first few branches.
const NEAR_BRANCHES: usize = 8;

impl KnownGames {
    fn of(library: &Library) -> Self {
        let mut known: BTreeMap<Id, Vec<Id>> = BTreeMap::new();
        for record in library.games().newest_first() {
            for branch in record.id.branches().take(NEAR_BRANCHES) {
                known.entry(branch).or_default().push(record.id);
            }
        }
        Self(known)
    }

    fn contains(&self, id: Id) -> bool {
        self.0.get(&id).is_some_and(|games| games.contains(&id))
    }

    /// Those that began as the same game as this one.
    fn relatives_of(&self, id: Id) -> impl Iterator<Item = Id> {
        let earlier = self.0.get(&id).into_iter().flatten().copied();
        earlier.chain(id.branches().take(NEAR_BRANCHES).filter(|&later| self.contains(later)))
    }
}

/// Returns the game's id here, unless it was here already.
fn merge_game(mut record: Record, known: &KnownGames, library: &mut Library) -> Option<Id> {
    let writer = library.new_id();
    let games = library.games();
    let by_link = games.with_link_of(&record).filter(|stored| known.contains(stored.id));
    let relatives = known.relatives_of(record.id).filter_map(|id| games.get(id));
    // Version 1, whose games have no dates, counted its ids from 1 on every device.
    let is_id_unique = |stored: &Record| stored.date.and(record.date).is_some();
    let versions = games.branches(record.id).chain(relatives).chain(by_link);
    let versions: Vec<&Record> = versions
        .filter(|stored| is_id_unique(stored) || stored.pairing() == record.pairing())
        .collect();
    if versions.iter().any(|stored| stored.passes_through(&record)) {
        return None;
    }
    let has_scored = versions
        .iter()
        .any(|stored| stored.id == record.id && is_id_unique(stored) && stored.credit().is_some());
    let (id, revision) = match versions.iter().find(|stored| record.passes_through(stored)) {
        Some(earlier) => (earlier.id, earlier.revision.clone()),
        None => (games.free_branch(record.id), Revision::default()),
    };
    (record.id, record.revision) = (id, revision);
    record.revision.advance(writer);
    // A second ending of one game does not score again.
    if has_scored {
        record.unscored = Some(Unscored::Trial);
    }
    Some(library.store_game(record))
}

/// Returns whether the study, or this later form of it, is new here.
fn merge_study(study: &Study, library: &mut Library) -> bool {
    let is_new = !library.studies().holds(study);
    if is_new {
        library.store_study(study.clone());
    }
    is_new
}
