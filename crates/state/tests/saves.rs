//! Storage that is shared, blocked, full or damaged.

use crate::common::{page::*, storage::Memory};
use noughts_rules::Level;
use noughts_state::{Action, Alert, Dialog, FINISHED_GAMES_KEPT, PracticeKind, Settings, Storage};
use noughts_testkit::{worker::Worker, *};

const SETTINGS: &str = "noughts:2:settings";

fn finish_games(tab: &mut Tab, count: usize) {
    for _ in 0..count {
        tab.play(DRAW);
        tab.send(Action::NewGame);
    }
}

#[test]
fn whatever_is_on_screen_survives_a_reload() {
    let (mut tab, mut worker) = (Tab::new(&Memory::default()), Worker::new());
    for action in [
        link("moves=a1b1a2b2&x=easy&o=easy"),
        Action::Pause(true),
        Action::Review,
        Action::Step(3),
        Action::Practise(PracticeKind::TryAgain),
        Action::Show(Dialog::Paste),
        Action::EditDraft("15x15: h8".into()),
        link("moves=b2b1&puzzle=3"),
        link("moves=c3"),
    ] {
        tab.send(action);
        while let Some(question) = tab.state.question().filter(|_| !tab.state.is_playing()) {
            tab.send(Action::Answer(question.clone(), Some(worker.ask(&question))));
        }
        let before = tab.state.tab.clone();
        tab.reload();
        assert_eq!(tab.state.tab, before);
    }
}

#[test]
fn a_setting_that_a_save_lacks_takes_its_default() {
    let Tab { state, .. } = Tab::new(&Memory::holding(SETTINGS, r#"{"sound":false,"later":1}"#));
    assert_eq!(
        (state.settings, state.alerts),
        (Settings { sound: false, ..Settings::default() }, vec![])
    );
}

#[test]
fn damaged_data_is_kept_aside_and_reported_once() {
    let mut tab = Tab::new(&Memory::default());
    tab.play(X_WINS);
    tab.send(Action::NewGame);
    tab.play("b2");
    for key in tab.shared.keys().into_iter().filter(|key| !key.ends_with("stamp")) {
        let whole = tab.shared.get(&key).unwrap();
        let damaged = format!("{key}{whole}");
        tab.shared.set(&key, &damaged);
        assert_eq!(Tab::new(&tab.shared).state.alerts, [Alert::DamagedSave], "{key}");
        assert!(tab.shared.has_value(&damaged) && Tab::new(&tab.shared).state.alerts.is_empty());
        tab.shared.set(&key, &whole);
    }
    assert_eq!(listed(&Tab::new(&tab.shared).state), ["b2", X_WINS]);
}

#[test]
fn damaged_data_stays_in_place_until_there_is_room_to_copy_it() {
    let shared = Memory::holding(SETTINGS, "oops");
    shared.room.set(Some(0));
    let mut tab = Tab::new(&shared);
    assert_eq!(tab.state.alerts, [Alert::DamagedSave, Alert::NotSaved]);
    shared.room.set(None);
    tab.play("b2");
    assert_eq!(tab.state.alerts, [Alert::DamagedSave]);
    assert_eq!(shared.get("noughts:damaged-1").unwrap(), "oops");
}

#[test]
fn newer_data_is_left_untouched_and_play_is_saved_beside_it() {
    for (key, text) in [("noughts:3:people", "anything"), ("noughts:save", "noughts 3 anything")] {
        let shared = Memory::holding(key, text);
        Tab::new(&shared).play("b2");
        let Tab { state, .. } = Tab::new(&shared);
        assert_eq!((state.game(), &state.alerts[..]), (&game("b2"), &[Alert::NewerSave][..]));
        assert_eq!(shared.get(key).unwrap(), text);
    }
}

#[test]
fn with_shared_storage_full_nothing_is_lost_once_there_is_room() {
    let shared = Memory::default();
    shared.room.set(Some(0));
    let mut tab = Tab::new(&shared);
    tab.play("a1 b1");
    tab.reload();
    tab.play("a2 b2 a3");
    tab.send(Action::NewGame);
    shared.room.set(None);
    tab.play("c3");
    assert_eq!(listed(&Tab::new(&shared).state), ["c3", X_WINS]);
}

#[test]
fn cleared_storage_stays_cleared() {
    let mut tab = Tab::new(&Memory::default());
    tab.play(X_WINS);
    tab.shared.items.borrow_mut().clear();
    tab.reload();
    assert_eq!((tab.state.game().moves(), score(&tab.state)), (&[][..], [0, 0, 0]));
}

#[test]
fn a_move_costs_the_same_with_a_full_history_and_older_games_stay_in_the_score() {
    let mut tab = Tab::new(&Memory::default());
    let traffic_of_a_game = |tab: &mut Tab| {
        tab.shared.traffic.set(0);
        tab.play(DRAW);
        let bytes = tab.shared.traffic.get();
        tab.send(Action::NewGame);
        bytes
    };
    finish_games(&mut tab, 4);
    let early = traffic_of_a_game(&mut tab);
    finish_games(&mut tab, FINISHED_GAMES_KEPT + 5);
    assert!(traffic_of_a_game(&mut tab) < early + early / 20);
    tab.reload();
    assert_eq!((games(&tab.state).len(), score(&tab.state)), (FINISHED_GAMES_KEPT, [0, 1011, 0]));

    // The oldest game goes past the limit while another tab is looking at it.
    let mut other = Tab::new(&tab.shared);
    other.send(Action::Reopen(games(&tab.state).last().unwrap().id));
    finish_games(&mut tab, 1);
    other.send(Action::Undo);
    other.play("c3");
    other.send(Action::NewGame);
    assert_eq!(score(&other.state), [0, 1012, 0]);
}

#[test]
fn two_tabs_keep_both_games_and_both_scores() {
    let mut first = Tab::new(&Memory::default());
    first.play("a1");
    let mut second = Tab::new(&first.shared);
    first.play("b1 a2");
    second.play("c1 b2 c2 a3 c3");
    first.reload();
    first.play("b2 a3");
    let Tab { state, .. } = Tab::new(&first.shared);
    assert_eq!((score(&state), games(&state).len()), ([1, 0, 1], 2));
}

#[test]
fn a_game_that_two_tabs_finish_alike_counts_once_and_neither_can_erase_it() {
    let mut first = Tab::new(&Memory::default());
    first.play("a1 b1 a2 b2");
    let mut second = Tab::new(&first.shared);
    first.play("a3");
    second.play("a3");
    for mut tab in [Tab::new(&first.shared), second] {
        tab.send(Action::Undo);
        tab.play("c3");
        assert_eq!(score(&tab.state), [1, 0, 0]);
        assert_eq!(listed(&tab.state).last().unwrap(), X_WINS);
    }
}

#[test]
fn another_tab_moving_on_neither_spoils_a_game_nor_counts_it_twice() {
    let moves: Vec<_> = X_WINS.split(' ').collect();
    for shared_moves in 0..=5 {
        let mut first = Tab::new(&Memory::default());
        moves[..shared_moves].iter().for_each(|name| first.play(name));
        let mut second = Tab::new(&first.shared);
        second.send(Action::ChooseOpponent(Some(Level::Easy)));
        second.send(Action::NewGame);
        moves[shared_moves..].iter().for_each(|name| first.play(name));
        first.send(Action::Undo);
        first.play("a3");
        assert_eq!(
            (score(&first.state), games(&first.state).len()),
            ([1, 0, 0], 1),
            "{shared_moves}"
        );
    }
}

#[test]
fn a_game_that_another_tab_has_rewritten_is_kept_when_it_leaves_the_board() {
    let mut first = Tab::new(&Memory::default());
    first.play("a1 b1 a2 b2");
    let mut second = Tab::new(&first.shared);
    second.send(Action::Undo);
    second.play("c1");
    first.send(Action::Reopen(games(&second.state)[0].id));
    first.send(Action::BackToGame);
    assert_eq!((first.state.game(), games(&first.state).len()), (&game("a1 b1 a2 b2"), 2));
}
