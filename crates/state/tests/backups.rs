//! Backing up to a file, and restoring from one.

use crate::common::{page::*, storage::Memory};
use noughts_protocol::Difficulty;
use noughts_rules::Level;
use noughts_state::{
    Action, Alert, BackupError, Card, FINISHED_GAMES_KEPT, Notice, State, Theme, Who,
};
use noughts_testkit::*;

/// Every later release must open this file. Never change it: add another for each new version.
const VERSION_2: &str = include_str!("fixtures/backup-2.json");

fn restore(state: &mut State, backup: &str) {
    state.apply(Action::Restore(backup.into()));
}

fn family(seed: u64, names: [&str; 2], results: &[&str]) -> State {
    let mut state = State::new(seed);
    state.apply(Action::Rename(ONE, names[0].into()));
    state.apply(Action::Rename(TWO, names[1].into()));
    for cells in results {
        play(&mut state, cells);
        state.apply(Action::NewGame);
    }
    state
}

#[test]
fn the_sample_opens_whole_with_its_names_cleaned() {
    let mut tab = Tab::new(&Memory::default());
    tab.send(Action::Restore(VERSION_2.replace("Kit", "Kit\\u202e\\n")));
    tab.reload();
    let state = &tab.state;
    let names: Vec<_> = state.people.present().map(|person| person.name()).collect();
    assert_eq!(names, [Some("Zoë 花"), None, Some("Kit")]);
    assert_eq!(
        (
            state.settings.theme,
            state.puzzles.solved(noughts_rules::Variant::Free, Difficulty::Easy)
        ),
        (Theme::Dark, 5)
    );
    assert_eq!((score(state), state.current_match().first_to), ([0, 1, 0], Some(3)));
    assert_eq!(state.history.all_time(state.tab.record.players()).first, 3);
    assert_eq!(state.history.tally([Who::Person(ONE), Who::Computer(Level::Hard)]).second, 4);
    assert_eq!(listed(state), ["a1 b1", DRAW, "h8", "b2", X_WINS]);
    assert!(games(state)[0].link.is_some());
}

#[test]
fn restoring_merges_and_twice_is_the_same_as_once() {
    let backup = family(1, ["Ann", "Bob"], &[X_WINS, DRAW, "c3"]).backup();
    // The same two people, on the other cards.
    let mut state = family(2, ["Bob", "Ann"], &[X_WINS]);
    restore(&mut state, &backup);
    assert_eq!((score(&state), state.notice), ([1, 1, 1], Some(Notice::Restored(3))));
    let once = state.backup();
    restore(&mut state, &backup);
    restore(&mut state, &once);
    assert_eq!((state.backup(), state.notice), (once, Some(Notice::Restored(0))));
}

#[test]
fn strangers_keep_their_own_wins() {
    let backup = family(1, ["Ann", "Bob"], &[X_WINS]).backup();
    let mut state = family(2, ["Cy", "Bob"], &[DRAW]);
    restore(&mut state, &backup);
    restore(&mut state, &backup);
    assert_eq!((score(&state), state.people.present().count()), ([0, 1, 0], 3));
    let ann = state.people.present().find(|person| person.name() == Some("Ann")).unwrap().id;
    state.apply(Action::Seat(Card::First, Who::Person(ann)));
    assert_eq!(score(&state), [1, 0, 0]);
}

#[test]
fn an_older_backup_undoes_nothing() {
    let mut state = family(1, ["Ann", "Bob"], &[]);
    play(&mut state, "a1 b1");
    let backup = state.backup();
    play(&mut state, "a2 b2 a3");
    state.apply(Action::Rename(ONE, "Anne".into()));
    let before = state.backup();
    restore(&mut state, &backup);
    assert_eq!(state.backup(), before);
}

#[test]
fn games_past_the_limit_count_once_whichever_side_still_lists_them() {
    let mut state = family(1, ["Ann", "Bob"], &[DRAW; 10]);
    let early = state.backup();
    for _ in 0..FINISHED_GAMES_KEPT {
        play(&mut state, DRAW);
        state.apply(Action::NewGame);
    }
    let late = state.backup();
    for order in [[&early, &late], [&late, &early]] {
        let mut fresh = State::new(2);
        order.into_iter().for_each(|backup| restore(&mut fresh, backup));
        assert_eq!((score(&fresh), games(&fresh).len()), ([0, 1010, 0], FINISHED_GAMES_KEPT));
    }
}

#[test]
fn a_bad_or_newer_file_changes_nothing() {
    let good = family(1, ["Ann", "Bob"], &[X_WINS]).backup();
    let mut state = family(2, ["", ""], &[DRAW]);
    let before = state.backup();
    let mut files = vec![
        (good.replace("\"noughts\":2", "\"noughts\":3"), BackupError::Newer),
        (good.replace("a1b1", "a1a1"), BackupError::Damaged),
        ("{\"name\":\"something else\"}".into(), BackupError::NotABackup),
        (game(X_WINS).to_string(), BackupError::NotABackup),
        (String::new(), BackupError::NotABackup),
    ];
    files.extend((12..good.len()).map(|length| (good[..length].to_owned(), BackupError::Damaged)));
    for (text, cause) in files {
        restore(&mut state, &text);
        assert_eq!(
            (&state.alerts[..], state.backup()),
            (&[Alert::BadBackup(cause)][..], before.clone())
        );
    }
}
