//! Telling who is who in a backup, which may come from another device.

use super::Backup;
use crate::{
    Id, Library, MAX_PEOPLE, Person, Record, Who,
    library::{Fact, Member, Progress},
};
use std::collections::{BTreeMap, BTreeSet};

/// Says whether someone here and someone in the backup look like one person.
type Sign<'a> = &'a dyn Fn(&Person, &Person) -> bool;

/// Adds those who are missing. Returns the id here of each person in the backup, and how many
/// people are new here or have gained a name.
pub(super) fn merge(backup: &Backup, library: &mut Library) -> (BTreeMap<Id, Id>, usize) {
    let played_here = players_of(library.games().newest_first(), library.everyones_progress());
    let mut ids = match_up(backup, library, &played_here);
    let mut gained = 0;
    // Those who are matched come first, as some of them may be removed and so make room.
    for theirs in &backup.people {
        let Some(&id) = ids.get(&theirs.person.id) else { continue };
        let Some(ours) = library.people().member(id).cloned() else { continue };
        let is_stand_in = !played_here.contains(&id) && ours.person.token != theirs.person.token;
        if ours.person.name().is_none() && (is_stand_in || theirs.person.name().is_some()) {
            let mut taken = theirs.clone();
            (taken.person.id, taken.person.number) = (id, ours.person.number);
            taken.removed = if is_stand_in { theirs.removed } else { ours.removed };
            gained += usize::from(taken.person.name().is_some());
            library.edit_person(id, |member| *member = taken);
        }
        library.edit_person(id, |member| member.has_helper = ours.has_helper || theirs.has_helper);
    }
    for theirs in &backup.people {
        if !ids.contains_key(&theirs.person.id) {
            let present = backup.people.iter().filter(|member| member.removed.is_none());
            let wanted: Vec<Id> =
                present.filter_map(|member| ids.get(&member.person.id).copied()).collect();
            ids.insert(theirs.person.id, add(theirs, &wanted, library));
            gained += 1;
        }
    }
    (ids, gained)
}

/// Pairs people in the backup with people here, by the surest sign first.
fn match_up(backup: &Backup, library: &Library, played_here: &BTreeSet<Id>) -> BTreeMap<Id, Id> {
    let played_there = players_of(&backup.games, &backup.progress);
    // Someone with no name may be anyone. Their games must not land in a named person's score.
    let is_nobody = |person: &Person, played: &BTreeSet<Id>| {
        person.name().is_none() && !played.contains(&person.id)
    };
    let signs: [Sign; 3] = [
        &|ours, theirs| ours.token == theirs.token,
        &|ours, theirs| ours.name().is_some() && ours.name() == theirs.name(),
        &|ours, theirs| {
            let are_unnamed = ours.name().or(theirs.name()).is_none();
            ours.id == theirs.id
                && (are_unnamed || is_nobody(ours, played_here) || is_nobody(theirs, &played_there))
        },
    ];
    let mut ids = BTreeMap::new();
    for is_alike in signs {
        for theirs in backup.people.iter().map(|member| &member.person) {
            let ours = library.people().members().iter().map(|member| &member.person);
            let mut unmatched = ours.filter(|ours| !ids.values().any(|&id| id == ours.id));
            if let Some(ours) = unmatched.find(|ours| is_alike(ours, theirs)) {
                ids.entry(theirs.id).or_insert(ours.id);
            }
        }
    }
    ids
}

/// With no room left, someone who has no name and is not `wanted` makes way. Failing that,
/// the newcomer waits among the removed, scores and all.
fn add(theirs: &Member, wanted: &[Id], library: &mut Library) -> Id {
    let (mut member, now) = (theirs.clone(), library.stamp());
    let people = library.people();
    member.person.id = member
        .person
        .token
        .branches()
        .find(|&id| people.get(id).is_none())
        .expect("the branches never run out");
    if !people.is_number_free(member.person.number) {
        member.person.number = people.free_number();
    }
    if member.removed.is_none() && people.present().count() >= MAX_PEOPLE {
        let is_stray = |person: &&Person| person.name().is_none() && !wanted.contains(&person.id);
        let stray = people.present().find(is_stray).map(|person| person.id);
        match stray {
            Some(stray) => library.edit_person(stray, |stray| stray.removed = Some(now)),
            None => member.removed = Some(now),
        }
    }
    let id = member.person.id;
    library.set(Fact::Person(member));
    id
}

/// Those who have played a game, or have begun to learn.
fn players_of<'a>(
    games: impl IntoIterator<Item = &'a Record>,
    progress: &BTreeMap<Id, Progress>,
) -> BTreeSet<Id> {
    let players = games.into_iter().flat_map(|record| record.lineup.players());
    let people = players.filter_map(|who| if let Who::Person(id) = who { Some(id) } else { None });
    people.chain(progress.iter().filter(|(_, own)| own.is_begun()).map(|(&id, _)| id)).collect()
}
