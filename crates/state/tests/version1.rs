//! Saves of version 1, and tabs that still write them.

use crate::common::{page::*, storage::Memory};
use noughts_protocol::Difficulty;
use noughts_rules::{KeyOrder, Level};
use noughts_state::{Action, Alert, Card, Help, Settings, State, Storage, Theme, Who};
use noughts_testkit::*;
use proptest::prelude::*;

const KEY: &str = "noughts:save";
/// Every later release must open these files. Never change them: add another for each new version.
const SAVE: &str = include_str!("fixtures/save-1.txt").trim_ascii_end();
const PUZZLE: &str = include_str!("fixtures/save-1-puzzle.txt").trim_ascii_end();

fn people_score(state: &State) -> [u32; 3] {
    let tally = state.history.tally([ONE, TWO].map(Who::Person));
    [tally.first, tally.draws, tally.second]
}

/// The sample, after its tab has finished the game that was waiting, with a win for Player 1.
fn played_on() -> String {
    let won = "12 board=3x3&win=3&moves=b2a1b1a2b3 5 human human one counts";
    SAVE.replace("human human 3 2 1", "human human 4 2 1").replacen(
        "12 board=3x3&win=3&moves=b2 1 human human one counts",
        won,
        1,
    )
}

fn assert_whole(state: &State) {
    assert_eq!(state.alerts, []);
    assert_eq!([ONE, TWO].map(|id| state.people.get(id).unwrap().name()), [Some("Zoë 花"), None]);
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
    assert_eq!(state.settings, settings);
    assert_eq!((score(state), people_score(state)), ([0, 1, 4], [3, 1, 2]));
    assert_eq!(
        Difficulty::ALL
            .map(|difficulty| state.puzzles.solved(noughts_rules::Variant::Free, difficulty)),
        [0, 5, 2, 1]
    );
    assert_eq!([20812, 20813, 20814].map(|day| state.puzzles.streak(day)), [3, 3, 0]);
    assert_eq!(state.game().to_string(), "board=15x15&win=5&rule=exact&moves=h8");
    assert_eq!((state.game().history().len(), starter(state)), (3, Card::Second));
    assert_eq!(state.waiting_game().unwrap().game, game("b2"));
    assert_eq!(listed(state), ["h8", "b2", X_WINS]);
}

#[test]
fn it_opens_whole_every_time_and_the_original_stays() {
    let mut tab = Tab::new(&Memory::holding(KEY, SAVE));
    assert_whole(&tab.state);
    tab.reload();
    assert_whole(&tab.state);
    assert_eq!(tab.shared.get(KEY).unwrap(), SAVE);
    tab.shared.remove(KEY);
    assert_whole(&Tab::new(&tab.shared).state);
}

#[test]
fn a_migration_that_is_cut_short_anywhere_is_finished_later() {
    for writes in 0..14 {
        let shared = Memory::holding(KEY, SAVE);
        shared.room.set(Some(writes));
        Tab::new(&shared);
        shared.room.set(None);
        assert_whole(&Tab::new(&shared).state);
    }
}

#[test]
fn a_puzzle_in_hand_opens() {
    let Tab { state, .. } = Tab::new(&Memory::holding(KEY, PUZZLE));
    let attempt = state.attempt().unwrap();
    assert_eq!(attempt.puzzle.to_string(), "board=3x3&win=3&moves=b2b1&puzzle=3");
    assert_eq!((attempt.day, attempt.moves_left(), attempt.is_failed()), (Some(20812), 2, false));
}

#[test]
fn a_tab_that_is_reloaded_into_this_release_keeps_its_own_game() {
    let own = SAVE.replace(
        "13 board=15x15&win=5&rule=exact&moves=h8i9h9 1",
        "14 board=4x4&win=4&moves=a1b2 2",
    );
    let Tab { state, .. } = Tab::open(&Memory::holding(KEY, SAVE), &Memory::holding(KEY, &own));
    assert_eq!((state.game(), games(&state).len()), (&game("board=4x4&moves=a1b2"), 4));
}

#[test]
fn what_an_old_tab_adds_is_taken_in_once_and_destroys_nothing() {
    for key in [KEY, "noughts:save-1"] {
        let mut tab = Tab::new(&Memory::holding(KEY, SAVE));
        tab.send(link("board=3x3"));
        tab.play(DRAW);
        tab.send(Action::Rename(TWO, "Bob".into()));
        tab.shared.set(key, &played_on());
        tab.hear();
        for state in [&tab.state, &Tab::new(&tab.shared).state] {
            assert_eq!(people_score(state), [4, 2, 2]);
            assert_eq!(state.people.get(TWO).unwrap().name(), Some("Bob"));
            assert!(games(state).len() == 4 && listed(state).contains(&"b2 a1 b1 a2 b3".into()));
        }
    }
}

#[test]
fn a_game_that_both_releases_finish_scores_once() {
    let mut tab = Tab::new(&Memory::holding(KEY, SAVE));
    tab.send(Action::BackToGame);
    tab.play("a1 b1 a2 b3");
    tab.shared.set(KEY, &played_on());
    tab.hear();
    assert_eq!((people_score(&tab.state), games(&tab.state).len()), ([4, 1, 2], 3));
}

#[test]
fn a_game_that_the_two_releases_finish_differently_is_two_games() {
    let mut tab = Tab::new(&Memory::holding(KEY, SAVE));
    tab.send(Action::BackToGame);
    tab.play("a1 c1 a2 c2 a3");
    tab.shared.set(KEY, &played_on());
    tab.hear();
    assert_eq!((people_score(&tab.state), games(&tab.state).len()), ([4, 1, 3], 4));
}

#[test]
fn an_undo_in_an_old_tab_is_followed_and_its_settings_change_one_at_a_time() {
    let mut tab = Tab::new(&Memory::holding(KEY, SAVE));
    tab.send(Action::Configure(Settings { theme: Theme::Light, ..tab.state.settings }));
    let undone = played_on().replace("4 2 1", "3 2 1").replace("b3 5 human", "b3 4 human");
    let other_way =
        undone.replace("b3 4 human", "c3 5 human").replace("reading hard", "reading best");
    for (text, wins) in [(played_on(), 4), (undone, 3), (other_way, 3)] {
        tab.shared.set(KEY, &text);
        tab.hear();
        assert_eq!((people_score(&tab.state)[0], games(&tab.state).len()), (wins, 3));
    }
    assert_eq!((tab.state.settings.theme, tab.state.settings.level), (Theme::Light, Level::Best));
}

#[test]
fn a_save_that_is_cut_short_or_reads_as_another_game_is_refused_and_kept() {
    let cut = (0..SAVE.len()).map(|length| SAVE[..length].to_owned());
    let changed = [SAVE.replace("&rule=", "&rlue="), PUZZLE.replace("c3 4 human", "c3 1 human")];
    for text in cut.chain(changed) {
        let Tab { state, shared, .. } = Tab::new(&Memory::holding(KEY, &text));
        assert_eq!(
            (&state.alerts[..], games(&state).len()),
            (&[Alert::DamagedSave][..], 0),
            "{text}"
        );
        assert_eq!(shared.get(KEY).unwrap(), text);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_changed_save_is_refused_or_playable(at in 0..SAVE.len(), cut in 0..4usize, text in "[ 0-9a-z%']{0,3}|\\PC") {
        let changed = [&SAVE[..at], &text, &SAVE[(at + cut).min(SAVE.len())..]].concat();
        let mut tab = Tab::new(&Memory::holding(KEY, &changed));
        tab.send(link("board=3x3"));
        tab.play("c3");
        tab.reload();
        prop_assert_eq!(tab.state.game(), &game("c3"));
    }
}
