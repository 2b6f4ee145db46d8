//! Deleting a game or a study, and undoing that.

use crate::common::*;
use noughts_state::{
    Action, Destination, Dialog, List,
    past_games::{Entry, PastGamesAction},
    screens::play::PlayAction,
};
use noughts_testkit::game;

fn entries(tab: &Tab, list: List) -> Vec<Entry> {
    tab.state.past_games().entries(list, tab.state.library()).0
}

#[test]
fn a_deleted_game_takes_its_point_with_it_and_undo_brings_both_back_in_place() {
    let mut tab = Browser::default().tab();
    for cells in [X_WINS, DRAW] {
        tab.play(cells);
        tab.send(PlayAction::NewGame);
    }
    let (before, win) = (listed(&tab.browser.stored()), tab.browser.games()[1].id);
    tab.pick(PastGamesAction::DeleteGame(win));
    tab.send(PastGamesAction::DeleteGame(win));
    let stored = tab.browser.stored();
    assert_eq!((score(&stored), listed(&stored)), ([0, 1, 0], vec![DRAW.to_owned()]));
    let [_, deleted] = &entries(&tab, List::Finished)[..] else { panic!() };
    assert!(deleted.is_deleted && english(&deleted.deleted_message).contains("score"));

    tab.send(PastGamesAction::UndoDelete(win));
    tab.send(PastGamesAction::UndoDelete(win));
    let stored = tab.browser.stored();
    assert_eq!((score(&stored), listed(&stored)), ([1, 1, 0], before));
}

#[test]
fn what_is_deleted_leaves_the_board_and_stays_deleted() {
    let mut tab = Browser::default().tab();
    tab.play("b2 a1");
    tab.send(file("", "(;GM[4];B[hh])"));
    tab.pick(PastGamesAction::DeleteGame(tab.browser.games()[0].id));
    tab.send(PastGamesAction::DeleteStudy(tab.browser.studies()[0].id));
    tab.reload();
    assert_eq!((tab.state.game().moves(), waiting_game(&tab.state)), (&[][..], None));
    assert!(
        tab.browser
            .database
            .rows
            .borrow()
            .values()
            .all(|row| !row.0.contains("h8") && !row.0.contains("b2a1"))
    );
}

#[test]
fn a_deleted_study_comes_back_whole_and_spares_another_from_the_same_file() {
    let mut tab = Browser::default().tab();
    for cells in ["a1", "a2"] {
        tab.send(file("a.sgf", "(;GM[4];B[hh]C[note])"));
        tab.play(cells);
    }
    tab.send(Destination::Game);
    let [second, first] = [0, 1].map(|index| tab.browser.studies()[index].id);
    tab.pick(PastGamesAction::DeleteStudy(second));
    tab.send(Destination::StoredStudy(first));
    tab.pick(PastGamesAction::DeleteStudy(first));
    assert_eq!(tab.browser.studies(), []);
    tab.send(PastGamesAction::UndoDelete(first));
    tab.reload();
    tab.pick(Destination::StoredStudy(first));
    assert_eq!(tab.state.game(), &game("board=15x15&moves=h8a1"));
    tab.send(Action::Step(1));
    assert_eq!(study_panel(&tab.state).comment, "note");
}

#[test]
fn deleting_in_one_tab_takes_nothing_that_another_goes_on_to_make() {
    for has_heard in [false, true] {
        let mut one = Browser::default().tab();
        one.play("b2");
        one.send(file("", "(;GM[4];B[hh])"));
        let mut two = one.browser.tab();
        two.pick(PastGamesAction::DeleteGame(one.browser.games()[0].id));
        two.send(PastGamesAction::DeleteStudy(one.browser.studies()[0].id));
        if has_heard {
            one.hear();
        }
        one.play("a1");
        one.send(Destination::Game);
        one.play("c3");
        two.pick(Destination::StoredStudy(one.browser.studies()[0].id));
        assert_eq!(two.state.game(), &game("board=15x15&moves=h8a1"));
        assert_eq!(listed(&one.browser.stored()), ["b2 c3"]);
    }
}

#[test]
fn deleting_studies_makes_room_in_a_full_database() {
    let mut tab = Browser::default().tab();
    tab.send(file("", "(;GM[4];B[hh])"));
    tab.browser.database.is_full.set(true);
    tab.send(file("", "(;GM[4];B[aa])"));
    tab.send(Action::Show(Dialog::PastGames));
    for study in entries(&tab, List::Studies) {
        tab.send(PastGamesAction::DeleteStudy(study.id));
    }
    let holds_a_study = |tab: &Tab| {
        let rows = tab.browser.database.rows.borrow();
        rows.keys().any(|key| key.starts_with("study/") || key.starts_with("source/"))
    };
    assert!(!holds_a_study(&tab));
    tab.browser.database.is_full.set(false);
    tab.hear();
    assert!(!holds_a_study(&tab) && !tab.saver.is_failing());
}

#[test]
fn a_study_is_not_deleted_while_undo_could_not_bring_it_back() {
    let mut tab = Browser::default().tab();
    tab.send(file("", "(;GM[4];B[hh])"));
    tab.send(Destination::Game);
    tab.send(Action::Show(Dialog::PastGames));
    tab.browser.database.is_blocked.set(true);
    tab.send(PastGamesAction::DeleteStudy(entries(&tab, List::Studies)[0].id));
    tab.browser.database.is_blocked.set(false);
    tab.hear();
    assert_eq!(tab.browser.studies().len(), 1);
}

#[test]
fn neither_a_new_tab_nor_the_computer_brings_a_deleted_game_back() {
    let mut one = Browser::default().tab();
    let mut two = one.browser.tab();
    one.play(X_WINS);
    two.pick(PastGamesAction::DeleteGame(one.browser.games()[0].id));
    assert_eq!(one.browser.tab().state.game().moves(), []);

    two.send(link("x=best"));
    two.send(Action::Show(Dialog::PastGames));
    assert_eq!(two.state.question(), None);
}
