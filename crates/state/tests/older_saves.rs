//! Saves of versions 1 and 2.

use crate::common::*;
use noughts_protocol::PuzzleKind;
use noughts_rules::{KeyOrder, Level, Ruleset};
use noughts_state::{
    Action, Alert, Card, Help, Settings, State, Theme, Who, past_games::PastGamesAction,
    saving::Storage, view::Panel,
};
use noughts_testkit::{game, seeded};
use proptest::prelude::*;
use std::collections::BTreeMap;

const KEY: &str = "noughts:save";
/// Every later release must open these files. Never change them: add another for each new version.
const SAVE: &str = include_str!("fixtures/save-1.txt").trim_ascii_end();
const PUZZLE: &str = include_str!("fixtures/save-1-puzzle.txt").trim_ascii_end();
const VERSION_2: &str = include_str!("fixtures/save-2.json");

/// `area` is `local` or `session`.
fn version_2(area: &str) -> WebStorage {
    let mut areas: BTreeMap<String, BTreeMap<String, String>> =
        serde_json::from_str(VERSION_2).unwrap();
    let storage = WebStorage::default();
    storage.items.replace(areas.remove(area).unwrap());
    storage
}

pub fn version_2_browser() -> Browser {
    let browser = Browser::default();
    browser.local.items.swap(&version_2("local").items);
    browser
}

fn people_score(state: &State) -> [u32; 3] {
    let tally = state.library().tally([ONE, TWO].map(Who::Person));
    [tally.first, tally.draws, tally.second]
}

fn assert_version_2_is_whole(browser: &Browser) {
    let (state, pair) = (browser.stored(), [ONE, TWO].map(Who::Person));
    let library = state.library();
    let present: Vec<_> = library.people().present().map(|person| person.name().unwrap()).collect();
    assert_eq!(
        (present, library.people().removed().next().unwrap().name()),
        (vec!["Zoë 花", "Kit"], Some("Bob"))
    );
    let settings = Settings {
        theme: Theme::Dark,
        sound: false,
        level: Level::Easy,
        help: Help::Only(TWO),
        ..Settings::default()
    };
    assert_eq!(
        (library.settings(), library.puzzles_solved(ONE, Ruleset::CLASSIC, PuzzleKind::Win(1))),
        (settings, 1)
    );
    // One of the two wins began from a set-up, which scored then.
    assert_eq!((people_score(&state), library.all_time(pair).first), ([2, 0, 0], 3));
    assert_eq!(library.current_match(pair).first_to, Some(3));
    assert_eq!(library.tally([pair[0], Who::Computer(Level::Best)]).first, 0);
    assert_eq!(listed(&state), ["d1 d2", "b2 c3", X_WINS, "l8", "c1 b1 c2 b2 c3", DRAW, X_WINS]);
    assert_eq!(browser.studies().iter().map(|study| study.size).sum::<usize>(), 2 + 6);
    assert_eq!(state.feedback().alerts, []);
}

#[test]
fn version_2_opens_whole_where_it_was_left_and_its_keys_stay() {
    for session in [WebStorage::default(), version_2("session")] {
        let browser = version_2_browser();
        let mut tab = browser.open(session, true);
        assert_version_2_is_whole(&browser);
        tab.reload();
        assert_eq!(tab.state.game(), &game("board=15x15&moves=c13d12"));
        tab.send(step(&tab.state, "Done"));
        tab.send(Action::Redo);
        assert_eq!(
            (tab.state.game(), cards(&tab.state)),
            (&game("rule=gravity&moves=d1d2e1"), ["Zoë 花", "Kit"].map(String::from))
        );
        tab.send(step(&tab.state, "Back to your game"));
        assert_eq!(
            (headline(&tab.state).as_str(), &steps(&tab.state)[0][..]),
            ("Gran’s turn", "Send your move")
        );
        let old = version_2("local").items.take();
        assert!(old.iter().all(|(key, text)| browser.local.get(key).as_ref() == Some(text)));
    }
}

#[test]
fn version_2_is_merged_once_and_again_only_if_an_old_tab_has_played_on() {
    let browser = version_2_browser();
    let mut tab = browser.tab();
    tab.pick(PastGamesAction::DeleteGame(browser.games()[5].id));
    assert_eq!(browser.games().len(), 6);

    let browser = version_2_browser();
    browser.tab();
    let key = "noughts:2:game:7a9bdb8daca9";
    browser.local.set(key, &browser.local.get(key).unwrap().replace("&undone=1", "e2"));
    browser.local.set("noughts:2:stamp", "1");
    let state = browser.stored();
    assert_eq!(
        (games(&state).len(), &listed(&state)[0][..], people_score(&state)),
        (7, "d1 d2 e1 e2", [2, 0, 0])
    );
}

#[test]
fn one_damaged_version_2_game_spoils_no_other() {
    let browser = version_2_browser();
    browser.local.set("noughts:2:game:1", "oops");
    assert_eq!(browser.tab().state.feedback().alerts, [Alert::DamagedSave]);
    assert_version_2_is_whole(&browser);
}

#[test]
fn a_merge_that_finds_no_room_still_plays_and_is_finished_later() {
    let browser = version_2_browser();
    browser.set_full(true);
    assert_eq!(people_score(&browser.tab().state), [2, 0, 0]);
    browser.set_full(false);
    assert_version_2_is_whole(&browser);

    let browser = Browser::holding(KEY, SAVE);
    browser.database.is_blocked.set(true);
    assert_eq!(people_score(&browser.tab().state), [3, 1, 2]);
    browser.database.is_blocked.set(false);
    assert_version_1_is_whole(&browser);
}

fn assert_version_1_is_whole(browser: &Browser) {
    let state = browser.stored();
    let library = state.library();
    assert_eq!(state.feedback().alerts, []);
    assert_eq!(
        [ONE, TWO].map(|id| library.people().get(id).unwrap().name()),
        [Some("Zoë 花"), None]
    );
    let settings = Settings {
        theme: Theme::Dark,
        sound: false,
        table: true,
        help: Help::Both,
        values: true,
        keep_x: true,
        keys: Some(KeyOrder::Reading),
        level: Level::Hard,
        ..Settings::default()
    };
    assert_eq!(library.settings(), settings);
    assert_eq!((score(&state), people_score(&state)), ([0, 1, 4], [3, 1, 2]));
    assert_eq!(
        [1, 2, 3, 4].map(|moves| library.puzzles_solved(
            ONE,
            Ruleset::CLASSIC,
            PuzzleKind::Win(moves)
        )),
        [0, 5, 2, 1]
    );
    let days: Vec<u32> = library.dailies_solved(ONE).iter().map(|daily| daily.day).collect();
    assert_eq!((days, library.dailies_solved(TWO).len()), (vec![20810, 20811, 20812], 0));
    assert_eq!(state.game().to_string(), "board=15x15&win=5&rule=exact&moves=h8");
    assert_eq!((state.game().history().len(), starter(&state)), (3, Card::Second));
    assert_eq!(waiting_game(&state).unwrap().game, game("b2"));
    assert_eq!(listed(&state), ["h8", "b2", X_WINS]);
}

#[test]
fn version_1_opens_whole_every_time_and_the_original_stays() {
    let mut tab = Browser::holding(KEY, SAVE).tab();
    assert_version_1_is_whole(&tab.browser);
    tab.reload();
    assert_eq!(tab.browser.local.get(KEY).unwrap(), SAVE);
    tab.browser.local.remove(KEY);
    assert_version_1_is_whole(&tab.browser);
}

#[test]
fn a_version_1_save_that_version_2_has_taken_in_is_not_counted_again() {
    let browser = version_2_browser();
    browser.local.set(KEY, SAVE);
    browser.local.set("noughts:2:version-1", &serde_json::json!({ KEY: SAVE }).to_string());
    assert_version_2_is_whole(&browser);
}

#[test]
fn a_version_1_puzzle_opens_where_it_was_left() {
    let state = Browser::holding(KEY, PUZZLE).tab().state;
    assert_eq!(
        (state.link_text().as_str(), headline(&state).as_str()),
        ("board=3x3&win=3&moves=b2b1&puzzle=3", "Win in 2 moves")
    );
    assert!(
        matches!(state.view().panel, Panel::Title(title) if english(&title).starts_with("Daily"))
    );
}

#[test]
fn a_version_1_tab_that_is_reloaded_into_this_release_keeps_its_own_game() {
    let own = SAVE.replace(
        "13 board=15x15&win=5&rule=exact&moves=h8i9h9 1",
        "14 board=4x4&win=4&moves=a1b2 2",
    );
    let tab = Browser::holding(KEY, SAVE).open(Browser::holding(KEY, &own).local, true);
    assert_eq!((tab.state.game(), tab.browser.games().len()), (&game("board=4x4&moves=a1b2"), 4));
}

#[test]
fn what_a_version_1_tab_adds_is_merged_once_at_the_next_start() {
    let won = "12 board=3x3&win=3&moves=b2a1b1a2b3 5 human human one counts";
    let played_on = SAVE.replace("human human 3 2 1", "human human 4 2 1").replacen(
        "12 board=3x3&win=3&moves=b2 1 human human one counts",
        won,
        1,
    );
    for key in [KEY, "noughts:save-1"] {
        let mut tab = Browser::holding(KEY, SAVE).tab();
        tab.send(link("board=3x3"));
        tab.play(DRAW);
        tab.browser.local.set(key, &played_on);
        for _ in 0..2 {
            tab.reload();
            assert_eq!((people_score(&tab.state), tab.browser.games().len()), ([4, 2, 2], 4));
        }
    }
}

#[test]
fn a_version_1_save_that_is_cut_short_or_reads_as_another_game_is_refused_and_kept() {
    let cut = (0..SAVE.len()).map(|length| SAVE[..length].to_owned());
    let changed = [SAVE.replace("&rule=", "&rlue="), PUZZLE.replace("c3 4 human", "c3 1 human")];
    for text in cut.chain(changed) {
        let Tab { state, browser, .. } = Browser::holding(KEY, &text).tab();
        assert_eq!(
            (&state.feedback().alerts[..], browser.games().len()),
            (&[Alert::DamagedSave][..], 0),
            "{text}"
        );
        assert_eq!(browser.local.get(KEY).unwrap(), text);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_changed_save_is_refused_or_playable(
        is_version_1: bool, key in 0..20usize, at: usize, cut in 0..4usize, text in "[ 0-9a-z%']{0,3}|\\PC",
    ) {
        let browser = if is_version_1 { Browser::holding(KEY, SAVE) } else { version_2_browser() };
        let keys = browser.local.keys();
        let key = &keys[key % keys.len()];
        let mut letters: Vec<char> = browser.local.get(key).unwrap().chars().collect();
        let at = at % letters.len();
        letters.splice(at..(at + cut).min(letters.len()), text.chars());
        browser.local.set(key, &String::from_iter(letters));
        let mut tab = browser.tab();
        tab.state.view();
        tab.send(link("board=3x3"));
        tab.play("c3");
        tab.reload();
        prop_assert_eq!(tab.state.game(), &game("c3"));
    }
}
