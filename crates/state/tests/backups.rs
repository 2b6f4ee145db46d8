//! Backing up to a file, and restoring from one.

use crate::{common::*, older_saves::version_2_browser};
use noughts_protocol::PuzzleKind;
use noughts_rules::{Level, Ruleset};
use noughts_state::{
    Action, Card, Destination, Settings, Theme, Who,
    saving::{BackupError, Restored},
    screens::play::PlayAction,
    words::names,
};
use noughts_state::{Help, words::alerts};
use noughts_testkit::{cell, game};
use std::collections::BTreeSet;

/// Every later release must open these files. Never change them: add another for each new version.
const VERSION_2: &str = include_str!("fixtures/backup-2.json");
const VERSION_2_WITH_STUDIES: &str = include_str!("fixtures/backup-2-studies.json");

fn family(device: u64, names: [&str; 2], results: &[&str]) -> Tab {
    let mut tab = Browser::device(device).tab();
    tab.send(Action::Rename(ONE, names[0].into()));
    tab.send(Action::Rename(TWO, names[1].into()));
    for cells in results {
        tab.play(cells);
        tab.send(PlayAction::NewGame);
    }
    tab
}

fn names(tab: &Tab) -> Vec<String> {
    tab.state.library().people().present().map(|person| english(&names::person(person))).collect()
}

fn add_person(tab: &mut Tab, card: Card, name: &str) {
    tab.send(PlayAction::AddPerson(card));
    let Who::Person(id) = players(&tab.state)[card as usize] else { panic!() };
    tab.send(Action::Rename(id, name.into()));
}

#[test]
fn a_devices_old_puzzles_go_to_its_own_first_person_and_stay_there() {
    let mut tab = family(1, ["Ann", "Bob"], &["a1 b1 a2 b2 a3"]);
    tab.restore(VERSION_2).unwrap();
    let solved = |tab: &Tab, person| {
        tab.state.library().puzzles_solved(person, Ruleset::CLASSIC, PuzzleKind::Win(2))
    };
    let people = tab.state.library().people();
    let zoe = people.present().find(|person| person.name() == Some("Zoë 花")).unwrap().id;
    assert_eq!([ONE, TWO, zoe].map(|person| solved(&tab, person)), [0, 0, 5]);
    tab.send(PlayAction::RemovePerson(zoe));
    assert_eq!([ONE, TWO, zoe].map(|person| solved(&tab, person)), [0, 0, 5]);
}

#[test]
fn the_version_2_sample_opens_whole_with_its_names_cleaned() {
    let mut tab = Browser::default().tab();
    tab.restore(&VERSION_2.replace("Kit", "Kit\\u202e\\n")).unwrap();
    assert_eq!(names(&tab), ["Zoë 花", "Player 2", "Kit"]);
    let state = tab.browser.stored();
    let library = state.library();
    assert_eq!(
        (
            library.settings().theme,
            library.puzzles_solved(ONE, Ruleset::CLASSIC, PuzzleKind::Win(2))
        ),
        (Theme::Dark, 5)
    );
    assert_eq!((score(&state), current_match(&state).first_to), ([0, 1, 0], Some(3)));
    assert_eq!(library.all_time(players(&state)).first, 3);
    assert_eq!(library.tally([Who::Person(ONE), Who::Computer(Level::Hard)]).second, 4);
    assert_eq!(listed(&state), ["a1 b1", DRAW, "h8", "b2", X_WINS]);
    assert!(games(&state)[0].link.is_some());
}

#[test]
fn a_version_2_backup_brings_its_studies_and_adds_nothing_to_the_save_that_it_came_from() {
    let mut tab = Browser::default().tab();
    let restored = tab.restore(VERSION_2_WITH_STUDIES).unwrap();
    assert_eq!((restored.games, restored.studies, restored.people), (7, 1, 3));
    tab.pick(Destination::StoredStudy(tab.browser.studies()[0].id));
    assert_eq!(
        (tab.state.studied_games().len(), remark(&tab.state).as_str()),
        (2, "This is a variation.")
    );
    assert_eq!(version_2_browser().tab().restore(VERSION_2_WITH_STUDIES), Ok(Restored::default()));
}

#[test]
fn games_that_version_2_had_retired_count_once_whichever_backup_still_lists_them() {
    let mut late: serde_json::Value = serde_json::from_str(VERSION_2).unwrap();
    let draw = late["games"].as_array_mut().unwrap().remove(1);
    let pairing = &late["matches"][0][0];
    late["totals"]["retired"] = serde_json::json!([[{"pairing": pairing, "match_number": 1, "result": "draw"}, [draw["id"], "abc"]]]);
    let late = late.to_string();
    for order in [[VERSION_2, &late], [&late, VERSION_2]] {
        let mut tab = Browser::default().tab();
        for backup in order {
            tab.restore(backup).unwrap();
        }
        assert_eq!((score(&tab.state), tab.browser.games().len()), ([0, 2, 0], 5));
    }
}

#[test]
fn restoring_merges_and_twice_is_the_same_as_once() {
    let backup = family(1, ["Ann", "Bob"], &[X_WINS, DRAW, "c3"]).backup();
    // The same two people, on the other cards.
    let mut tab = family(2, ["Bob", "Ann"], &[X_WINS]);
    assert_eq!((tab.restore(&backup).unwrap().games, score(&tab.state)), (3, [1, 1, 1]));
    let once = tab.backup();
    assert_eq!([tab.restore(&backup), tab.restore(&once)], [Ok(Restored::default()); 2]);
    assert_eq!(tab.backup(), once);
}

#[test]
fn strangers_keep_their_own_wins() {
    let backup = family(1, ["Ann", "Bob"], &[X_WINS]).backup();
    let mut tab = family(2, ["Cy", "Bob"], &[DRAW]);
    tab.restore(&backup).unwrap();
    tab.restore(&backup).unwrap();
    assert_eq!(
        (score(&tab.state), names(&tab)),
        ([0, 1, 0], ["Cy", "Bob", "Ann"].map(String::from).into())
    );
    let ann = tab.state.library().people().present().last().unwrap().id;
    tab.send(PlayAction::Seat(Card::First, Who::Person(ann)));
    assert_eq!(score(&tab.state), [1, 0, 0]);
}

#[test]
fn an_older_backup_undoes_nothing() {
    let mut tab = family(1, ["Ann", "Bob"], &[]);
    tab.play("a1 b1");
    tab.send(file("", "(;GM[4];B[hh])"));
    let backup = tab.backup();
    tab.play("a1");
    tab.send(Destination::Game);
    tab.play("a2 b2 a3");
    tab.send(Action::Rename(ONE, "Anne".into()));
    let before = tab.backup();
    tab.restore(&backup).unwrap();
    assert_eq!(tab.backup(), before);
}

#[test]
fn twenty_studies_and_twenty_more_make_forty() {
    let [mut here, mut there] = [1, 2].map(|device| {
        let mut tab = Browser::device(device).tab();
        (0..20).for_each(|number| {
            tab.send(file("", &format!(r#"(;GM[4]C[{device} {number} "{{\]\\];B[hh])"#)))
        });
        tab
    });
    // An editor lays the file out anew.
    let backup: serde_json::Value = serde_json::from_str(&there.backup()).unwrap();
    let restored = here.restore(&format!("{backup:#}\r\n")).unwrap();
    assert!(english(&alerts::restored(restored)).ends_with("Studies added: 20."));
    let mut comments = BTreeSet::new();
    for study in here.browser.studies() {
        here.pick(Destination::StoredStudy(study.id));
        comments.insert(studied(&here.state)[0].root.notes.comment());
    }
    assert!(comments.len() == 40 && comments.contains(r#"2 19 "{]\"#), "{comments:?}");
}

#[test]
fn a_later_form_of_a_study_replaces_the_earlier_and_two_forms_are_both_kept() {
    let [mut here, mut there] = [1, 2].map(|device| Browser::device(device).tab());
    there.send(file("", "(;GM[4];B[hh])"));
    here.restore(&there.backup()).unwrap();
    there.play("a1");
    here.restore(&there.backup()).unwrap();
    let [study] = &here.browser.studies()[..] else { panic!() };
    here.pick(Destination::StoredStudy(study.id));
    here.play("a2");
    there.play("a3");
    here.restore(&there.backup()).unwrap();
    here.restore(&there.backup()).unwrap();
    let mut last_moves: Vec<_> =
        here.browser.studies().iter().map(|study| study.line.moves()[2]).collect();
    last_moves.sort();
    assert_eq!(last_moves, ["a2", "a3"].map(cell));
}

#[test]
fn the_same_people_come_back_in_their_seats_and_the_removed_stay_removed() {
    for (added, has_stray_game) in [(2, false), (8, false), (8, true)] {
        let mut there = family(1, ["", "Bob"], &[X_WINS]);
        for number in 0..added {
            add_person(&mut there, Card::BOTH[(number + 1) % 2], &format!("P{number}"));
            there.send(PlayAction::RemovePerson([ONE, TWO][number % 2]));
        }
        let mut here = family(2, ["", ""], if has_stray_game { &[DRAW] } else { &[] });
        here.restore(&there.backup()).unwrap();
        here.reload();
        assert_eq!((names(&here), cards(&here.state)), (names(&there), cards(&there.state)));
    }
}

#[test]
fn hints_for_one_stay_with_that_person() {
    let mut there = family(1, ["Ann", "Bob"], &[]);
    there.send(Action::Configure(Settings { help: Help::Only(ONE), ..Settings::default() }));
    let mut here = family(2, ["Bob", "Ann"], &[]);
    here.restore(&there.backup()).unwrap();
    assert_eq!(here.state.library().settings().help, Help::Only(TWO));
}

#[test]
fn a_stray_game_changes_no_named_score_and_the_message_says_what_was_taken() {
    let mut there = family(1, ["Ann", "Bob"], &[X_WINS, DRAW, X_WINS]);
    there.send(PlayAction::PlayTo(Some(3)));
    there.send(Action::Configure(Settings {
        theme: Theme::Dark,
        numbers: true,
        ..Settings::default()
    }));
    let mut here = Browser::device(2).tab();
    here.play(X_WINS);
    here.send(Action::Configure(Settings {
        sound: false,
        theme: Theme::Light,
        ..Settings::default()
    }));
    let restored = here.restore(&there.backup()).unwrap();
    assert_eq!((cards(&here.state), score(&here.state)), (cards(&there.state), [2, 1, 0]));
    let settings =
        Settings { sound: false, theme: Theme::Light, numbers: true, ..Settings::default() };
    assert_eq!(here.state.library().settings(), settings);
    assert_eq!(
        english(&alerts::restored(restored)),
        "The backup is restored, with 3 more games. People added: 2. Settings taken: 1. \
         The settings that you had changed here stay."
    );

    there.restore(&family(3, ["", ""], &[X_WINS]).backup()).unwrap();
    assert_eq!(score(&there.state), [2, 1, 0]);
}

#[test]
fn a_bad_or_newer_file_or_a_full_database_changes_nothing() {
    let mut there = family(1, ["Ann", "Bob"], &[X_WINS]);
    there.send(file("", "(;GM[4];B[hh];W[ii])"));
    let good = there.backup();
    let mut tab = family(2, ["", ""], &[DRAW]);
    let before = tab.browser.database.rows.borrow().clone();
    let mut files = vec![
        (good.replace("\"noughts\":3", "\"noughts\":4"), BackupError::Newer),
        (good.replace("a1b1", "a1a1"), BackupError::Damaged),
        (good.replace("\"i7\"", "\"h8\""), BackupError::Damaged),
        ("{\"name\":\"something else\"}".into(), BackupError::NotABackup),
        (game(X_WINS).to_string(), BackupError::NotABackup),
        (String::new(), BackupError::NotABackup),
    ];
    files.extend(
        (12..good.trim_end().len()).map(|length| (good[..length].to_owned(), BackupError::Damaged)),
    );
    for (text, cause) in files {
        assert_eq!(tab.restore(&text), Err(cause), "{text}");
    }
    tab.browser.set_full(true);
    assert_eq!(tab.restore(&good), Err(BackupError::NoRoom));
    assert_eq!(*tab.browser.database.rows.borrow(), before);
}

#[test]
fn a_game_that_went_two_ways_scores_once_however_often_backups_go_to_and_fro() {
    let [mut here, mut there] = [1, 2].map(|device| Browser::device(device).tab());
    here.play("a1 b1");
    there.restore(&here.backup()).unwrap();
    there.pick(PlayAction::Reopen(there.browser.games()[0].id));
    there.play("a2 b2 a3");
    here.play("c3");
    for _ in 0..2 {
        here.restore(&there.backup()).unwrap();
        there.restore(&here.backup()).unwrap();
        for tab in [&here, &there] {
            assert_eq!((score(&tab.state), tab.browser.games().len()), ([1, 0, 0], 2));
        }
    }
}

#[test]
fn two_devices_that_began_on_version_1_keep_their_games_apart() {
    let device = |number: u64, names: &str, second_game: &str| {
        let browser = Browser::device(number);
        let round = |id: u32, moves: &str| {
            format!("{id} board=3x3&win=3&moves={moves} 5 human human one counts")
        };
        let save = format!(
            "noughts 1 theme=system yes no no no yes yes numpad easy {names} 0 0 0 0 0 1 human human 2 0 0 2 {} {} 3 board=3x3&win=3 0 human human one counts 0 no",
            round(2, second_game),
            round(1, "a1b1a2b2a3"),
        );
        browser.local.items.borrow_mut().insert("noughts:save".into(), save);
        browser.tab()
    };
    let (mut here, mut there) =
        (device(1, "'Ann 'Bo", "c1b1c2b2c3"), device(2, "'Cy 'Di", "b1a1b2a2b3"));
    let backup = there.backup();
    assert_eq!([(); 2].map(|()| here.restore(&backup).unwrap().games), [2, 0]);
    assert!(here.browser.games().iter().all(|record| record.unscored.is_none()));
}
