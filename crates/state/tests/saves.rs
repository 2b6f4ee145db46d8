//! Storage that is shared, blocked, full or damaged, and pages that are killed.

use crate::common::*;
use noughts_rules::Level;
use noughts_state::{
    Action, Alert, Card, Destination, Dialog, Settings, State,
    saving::Storage,
    screens::{play::PlayAction, review::ReviewAction},
};
use noughts_testkit::{cell, game, worker::Worker};
use std::rc::Rc;

fn finish_games(tab: &mut Tab, count: usize) {
    for _ in 0..count {
        tab.play(DRAW);
        tab.send(PlayAction::NewGame);
    }
}

fn alerts(tab: &Tab) -> &[Alert] {
    &tab.state.feedback().alerts
}

#[test]
fn whatever_is_on_screen_survives_a_reload() {
    let (mut tab, mut worker) = (Browser::default().tab(), Worker::new());
    for action in [
        link("moves=a1b1a2b2&x=easy&o=easy"),
        PlayAction::Pause(true).into(),
        Destination::Review.into(),
        Action::Step(3),
        ReviewAction::Practise.into(),
        Action::Show(Dialog::Paste),
        Action::EditDraft("15x15: h8".into()),
        link("moves=b2b1&puzzle=3"),
        link("moves=c3"),
        Destination::Setup.into(),
    ] {
        tab.send(action);
        while let Some(question) = tab.state.question().filter(|_| !tab.state.is_playing()) {
            tab.send(Action::answer(question.clone(), Some(worker.ask(&question))));
        }
        let shown = |state: &State| (state.view(), state.dialog(), state.draft().to_owned());
        let before = shown(&tab.state);
        tab.reload();
        assert_eq!(shown(&tab.state), before);
    }
}

#[test]
fn a_setting_that_a_save_lacks_takes_its_default() {
    let state = Browser::holding("noughts:2:settings", r#"{"sound":false,"later":1}"#).tab().state;
    assert_eq!(state.library().settings(), Settings { sound: false, ..Settings::default() });
    assert_eq!(state.feedback().alerts, []);
}

#[test]
fn every_action_survives_a_page_that_is_killed_before_the_database_hears_of_it() {
    let browser = Browser::default();
    browser.tab().send_unsettled(Action::Rename(ONE, "Ann".into()));
    X_WINS.split(' ').for_each(|name| browser.tab().send_unsettled(Action::Move(cell(name))));
    let state = browser.tab().state;
    assert_eq!(
        (headline(&state).as_str(), score(&state), browser.games().len()),
        ("Ann wins!", [1, 0, 0], 1)
    );
    assert!(browser.local.keys().iter().all(|key| !key.contains("journal")));
}

#[test]
fn a_move_cannot_overtake_a_link_that_waits_for_the_database() {
    let mut tab = Browser::default().tab();
    tab.send_unsettled(link("b2"));
    tab.send_unsettled(Action::Move(cell("a1")));
    assert_eq!(tab.state.view().status.phase, None);
    tab.settle();
    assert_eq!(
        (listed(&tab.state), tab.state.view().status.phase),
        (vec!["b2 a1".into()], Some("x-to-play"))
    );
}

#[test]
fn damaged_data_is_kept_aside_and_reported_once() {
    for key in ["scores", "person/1", "game/"] {
        let mut tab = Browser::default().tab();
        tab.play(X_WINS);
        tab.send(PlayAction::NewGame);
        let rows = &tab.browser.database.rows;
        let (key, row) =
            rows.borrow().clone().into_iter().find(|row| row.0.starts_with(key)).unwrap();
        rows.borrow_mut().insert(key.clone(), ("oops".into(), row.1.clone()).into());
        assert_eq!(alerts(&tab.browser.tab()), [Alert::DamagedSave], "{key}");
        let again = tab.browser.tab();
        assert_eq!((alerts(&again), score(&again.state)), (&[][..], [1, 0, 0]), "{key}");
        assert!(rows.borrow().values().any(|row| row.0 == "oops"));
    }
    for key in ["noughts:3:tab", "noughts:3:journal:1"] {
        let browser = Browser::holding(key, "oops");
        assert_eq!(
            (alerts(&browser.tab()), alerts(&browser.tab())),
            (&[Alert::DamagedSave][..], &[][..])
        );
        assert!(browser.local.items.borrow().values().any(|text| text == "oops"));
    }
}

#[test]
fn newer_data_is_left_untouched_and_play_is_saved_beside_it() {
    for (key, text) in [("noughts:4:people", "anything"), ("noughts:save", "noughts 3 anything")] {
        let browser = Browser::holding(key, text);
        browser.tab().play("b2");
        let tab = browser.tab();
        assert_eq!((tab.state.game(), alerts(&tab)), (&game("b2"), &[Alert::NewerSave][..]));
        assert_eq!(browser.local.get(key).unwrap(), text);
    }
}

#[test]
fn a_win_with_storage_full_is_warned_of_until_it_is_saved() {
    for is_full_from_the_first_visit in [false, true] {
        let browser = Browser::default();
        browser.set_full(is_full_from_the_first_visit);
        let mut tab = browser.tab();
        browser.set_full(true);
        tab.send(Action::Rename(ONE, "Ann".into()));
        tab.play(X_WINS);
        tab.reload();
        tab.hear();
        assert_eq!((alerts(&tab), score(&tab.state)), (&[Alert::NotSaved][..], [1, 0, 0]));
        browser.set_full(false);
        tab.hear();
        let stored = browser.stored();
        assert_eq!(
            (alerts(&tab), score(&stored), headline(&stored).as_str()),
            (&[][..], [1, 0, 0], "Ann wins!")
        );
    }
}

#[test]
fn a_reload_brings_the_game_back_whichever_storage_was_full() {
    for full in 1..7 {
        let mut tab = Browser::default().tab();
        tab.play("a1");
        let flags =
            [&tab.browser.local.is_full, &tab.session.is_full, &tab.browser.database.is_full]
                .map(Rc::clone);
        flags.iter().enumerate().for_each(|(bit, flag)| flag.set(full >> bit & 1 == 1));
        tab.play("b1 a2");
        flags.iter().for_each(|flag| flag.set(false));
        tab.reload();
        assert_eq!(
            (tab.state.game(), listed(&tab.browser.stored())),
            (&game("a1 b1 a2"), vec!["a1 b1 a2".into()]),
            "{full:b}"
        );
    }
}

#[test]
fn with_no_database_the_journal_keeps_everything_until_there_is_one() {
    let browser = Browser::default();
    browser.database.is_blocked.set(true);
    let mut tab = browser.tab();
    finish_games(&mut tab, 3);
    let mut tab = browser.tab();
    assert_eq!((alerts(&tab), score(&tab.state)), (&[Alert::NotSaved][..], [0, 3, 0]));
    assert_eq!(Browser::device(1).tab().restore(&tab.backup()).unwrap().games, 3);
    browser.database.is_blocked.set(false);
    tab.hear();
    assert_eq!((alerts(&tab), score(&tab.state), browser.games().len()), (&[][..], [0, 3, 0], 3));
}

#[test]
fn cleared_storage_stays_cleared() {
    let mut tab = Browser::default().tab();
    tab.play(X_WINS);
    tab.browser.local.items.borrow_mut().clear();
    tab.browser.database.rows.borrow_mut().clear();
    tab.reload();
    assert_eq!((tab.state.game().moves(), score(&tab.state)), (&[][..], [0, 0, 0]));
}

#[test]
fn no_game_is_dropped_and_neither_a_start_nor_a_move_reads_more_for_a_long_history() {
    let mut tab = Browser::default().tab();
    let traffic = |tab: &mut Tab| {
        tab.browser.traffic();
        tab.reload();
        let start = tab.browser.traffic();
        finish_games(tab, 1);
        [start, tab.browser.traffic()]
    };
    finish_games(&mut tab, 4);
    let early = traffic(&mut tab);
    finish_games(&mut tab, 1000);
    let late = traffic(&mut tab);
    assert!(
        late.into_iter().zip(early).all(|(late, early)| late < early + early / 20),
        "{late:?} {early:?}"
    );
    assert_eq!((tab.browser.games().len(), score(&tab.state)), (1006, [0, 1006, 0]));
}

#[test]
fn two_tabs_keep_both_games_and_both_scores() {
    let mut first = Browser::default().tab();
    first.play("a1");
    let mut second = first.browser.tab();
    first.play("b1 a2");
    second.play("c1 b2 c2 a3 c3");
    first.reload();
    first.play("b2 a3");
    assert_eq!((score(&first.browser.stored()), first.browser.games().len()), ([1, 0, 1], 2));
}

#[test]
fn a_second_tab_that_goes_back_and_another_way_makes_a_second_game() {
    for (is_duplicate, plays_on_first) in [(false, false), (true, false), (true, true)] {
        let mut first = Browser::default().tab();
        first.play("b2 a1 c1 a3 a2 c2");
        let mut second = if is_duplicate { first.duplicate() } else { first.browser.tab() };
        if plays_on_first {
            second.play("b1");
            second.send(Action::Undo);
        }
        (0..4).for_each(|_| second.send(Action::Undo));
        second.play("c3");
        assert_eq!(listed(&second.browser.stored()), ["b2 a1 c3", "b2 a1 c1 a3 a2 c2"]);
    }
}

#[test]
fn only_the_tab_that_won_can_take_the_point_back_though_it_is_reloaded() {
    let mut first = Browser::default().tab();
    first.play(X_WINS);
    first.reload();
    first.send(Action::Undo);
    assert_eq!(score(&first.state), [0, 0, 0]);
    first.send(Action::Redo);

    let mut copy = first.duplicate();
    first.send(PlayAction::NewGame);
    first.play("b2");
    copy.send(Action::Undo);
    copy.reload();
    copy.send(Action::Undo);
    copy.play("c1 a3");
    assert_eq!((score(&copy.browser.stored()), copy.browser.games().len()), ([1, 0, 0], 3));
}

#[test]
fn a_game_that_two_tabs_finish_alike_counts_once_and_neither_can_erase_it() {
    let mut first = Browser::default().tab();
    first.play("a1 b1 a2 b2");
    let mut second = first.browser.tab();
    first.play("a3");
    second.hear();
    second.play("a3");
    for mut tab in [first.browser.tab(), second] {
        tab.send(Action::Undo);
        tab.play("c3");
        assert_eq!(score(&tab.state), [1, 0, 0]);
        assert_eq!(listed(&tab.browser.stored()).last().unwrap(), X_WINS);
    }
}

#[test]
fn another_tab_moving_on_neither_spoils_a_game_nor_counts_it_twice() {
    let moves: Vec<_> = X_WINS.split(' ').collect();
    for shared_moves in 0..=5 {
        let mut first = Browser::default().tab();
        moves[..shared_moves].iter().for_each(|name| first.play(name));
        let mut second = first.browser.tab();
        second.send(PlayAction::ChooseOpponent(Some(Level::Easy)));
        second.send(PlayAction::NewGame);
        moves[shared_moves..].iter().for_each(|name| first.play(name));
        first.send(Action::Undo);
        first.play("a3");
        assert_eq!(
            (score(&first.state), first.browser.games().len()),
            ([1, 0, 0], 1),
            "{shared_moves}"
        );
    }
}

#[test]
fn people_whom_two_tabs_add_at_once_are_all_kept() {
    let browser = Browser::default();
    let mut tabs = [browser.tab(), browser.tab()];
    tabs.iter_mut().for_each(|tab| tab.send_unsettled(PlayAction::AddPerson(Card::First)));
    tabs.iter_mut().for_each(Tab::settle);
    assert_eq!(browser.stored().library().people().present().count(), 4);
}

#[test]
fn a_database_that_fails_for_a_while_overwrites_nothing_and_takes_the_games_played_meanwhile() {
    let browser = Browser::holding("noughts:2:settings", r#"{"numbers":true}"#);
    let mut tab = browser.tab();
    let settings = Settings { table: true, ..Settings::default() };
    tab.send(Action::Configure(settings));
    tab.send(Action::Rename(ONE, "Ann".into()));
    tab.play(DRAW);
    tab.send(PlayAction::NewMatch);
    let ann = tab.state.library().people().get(ONE).cloned();

    browser.database.is_blocked.set(true);
    tab.reload();
    assert_eq!(alerts(&tab), [Alert::Unreadable]);
    let job = tab.saver.backup_job(&mut tab.state);
    assert!(pollster::block_on(job.back_up(&browser.database, |_| ())).is_err());
    tab.send_unsettled(Action::Show(Dialog::PastGames));
    assert_eq!(tab.state.dialog(), Some(Dialog::PastGames));
    tab.send(Action::Configure(Settings { sound: false, ..tab.state.library().settings() }));
    tab.play(X_WINS);

    browser.database.is_blocked.set(false);
    tab.hear();
    let stored = browser.stored();
    assert_eq!((alerts(&tab), score(&stored)), (&[][..], [0, 0, 1]));
    assert_eq!(stored.library().settings(), Settings { sound: false, ..settings });
    assert_eq!(stored.library().people().get(ONE).cloned(), ann);
}

#[test]
fn a_win_stands_once_another_tab_has_finished_their_next_game() {
    let mut first = Browser::default().tab();
    first.play(X_WINS);
    let mut second = first.browser.tab();
    second.send(PlayAction::NewGame);
    second.play(X_WINS);
    first.hear();
    first.send(Action::Undo);
    first.play("c3 b3");
    assert_eq!(score(&first.browser.stored()), [1, 0, 1]);
}
