//! Games that wait, two computers, help for one, and what Back closes.

use crate::common::page::Settle;
use crate::common::page::*;
use noughts_protocol::Difficulty;
use noughts_rules::Level;
use noughts_state::{
    Action, Alert, Card, Dialog, Help, Mode, Notice, PracticeKind, Settings, State, Who,
};
use noughts_testkit::{worker::Worker, *};

#[test]
fn repeated_slips_do_not_lose_the_game_or_its_redo_history() {
    let mut state = State::new(0);
    play(&mut state, "b2 a1");
    state.apply(Action::Undo);
    let before = state.tab.record.clone();
    repeat(&mut state, Action::NewGame, 2);
    state.apply(Action::ChangeBoard(game("board=9x9").ruleset()));
    state.apply(Action::BackToGame);
    assert_eq!((&state.tab.record, state.waiting_game()), (&before, None));
}

#[test]
fn a_stray_move_does_not_bury_an_earlier_game() {
    let mut state = State::new(0);
    for cells in ["a1 a2 b1 b2", "c3", "b2"] {
        play(&mut state, cells);
        state.apply(Action::NewGame);
    }
    for expected in ["b2", "c3", "a1 a2 b1 b2", "b2"] {
        state.apply(Action::BackToGame);
        assert_eq!(state.game(), &game(expected));
    }
}

#[test]
fn an_unfinished_game_is_never_dropped() {
    let mut state = State::new(0);
    play(&mut state, "b2 a1 c1 a3");
    for _ in 0..1100 {
        state.apply(Action::NewGame);
        play(&mut state, "c3");
    }
    assert_eq!(listed(&state).last().unwrap(), "b2 a1 c1 a3");
}

#[test]
fn an_empty_board_is_not_offered_back() {
    let mut state = State::new(0);
    play(&mut state, "b2");
    state.apply(Action::Undo);
    state.apply(Action::NewGame);
    assert_eq!((state.waiting_game(), games(&state).len()), (None, 0));
}

#[test]
fn a_game_undone_to_its_start_is_still_listed() {
    let mut state = State::new(0);
    play(&mut state, "a1 b1 a2 b2");
    repeat(&mut state, Action::Undo, 4);
    state.apply(Action::NewGame);
    assert_eq!(state.waiting_game(), None);
    state.apply(Action::Reopen(games(&state)[0].id));
    repeat(&mut state, Action::Redo, 4);
    assert_eq!(state.game(), &game("a1 b1 a2 b2"));
}

#[test]
fn two_computers_stay_paused_whatever_is_opened() {
    let (mut state, mut worker) = (State::new(0), Worker::new());
    open(&mut state, "moves=b2a1&x=easy&o=hard");
    state.apply(Action::Pause(true));
    for action in [
        Action::Seat(Card::Second, Who::Computer(Level::Best)),
        Action::Show(Dialog::Seat(Card::First)),
        Action::NewPuzzle(Difficulty::Starter),
        Action::Review,
    ] {
        worker.settle(&mut state, action);
        worker.settle(&mut state, Action::Back);
        assert!(state.is_paused() && state.game() == &game("b2 a1"));
    }
    assert_eq!(state.tab.record.players(), [Level::Easy, Level::Best].map(Who::Computer));
    state.apply(Action::Pause(false));
    state.apply(Action::Show(Dialog::Settings));
    assert_eq!(state.question(), None, "they wait behind a dialog");
}

#[test]
fn back_closes_one_thing_at_a_time() {
    let (mut state, mut worker) = (State::new(0), Worker::new());
    open(&mut state, X_WINS);
    for action in
        [Action::Review, Action::Practise(PracticeKind::TryAgain), Action::Show(Dialog::Paste)]
    {
        worker.settle(&mut state, action);
    }
    for depth in (1..=4).rev() {
        assert_eq!(state.tab.depth(), depth);
        state.apply(Action::Back);
    }
    assert_eq!((&state.tab.mode, state.game()), (&Mode::Playing, &game(X_WINS)));
}

#[test]
fn help_can_be_for_one_person_only() {
    let mut state = State::new(0);
    state.apply(Action::Configure(Settings { help: Help::Only(TWO), ..Settings::default() }));
    let help =
        |state: &State| (state.can_hint(), state.undo_target().is_some(), state.can_review());
    assert_eq!(help(&state), (false, false, false));
    play(&mut state, "b2");
    assert_eq!(help(&state), (true, false, false));
    play(&mut state, "a1");
    assert_eq!(help(&state), (false, true, false));
    play(&mut state, "c3");
    state.apply(Action::Undo);
    assert_eq!(state.game().moves(), [cell("b2")], "Undo goes back to their turn");
    state.apply(Action::Redo);
    state.apply(Action::AddPerson(Card::Second));
    assert_eq!(help(&state), (true, true, true), "it lapses when they are not playing");
}

#[test]
fn another_game_is_offered_once_after_three_draws_running() {
    let mut state = State::new(0);
    let results = [DRAW, DRAW, X_WINS, DRAW, DRAW, DRAW, DRAW, X_WINS, DRAW, DRAW, DRAW];
    for (index, cells) in results.into_iter().enumerate() {
        play(&mut state, cells);
        assert_eq!(state.notice == Some(Notice::TryAnotherGame), index == 5, "game {index}");
        state.apply(Action::NewGame);
    }
}

#[test]
fn text_with_no_game_leaves_the_board_alone() {
    let mut state = State::new(0);
    play(&mut state, "b2");
    open(&mut state, "utm_source=x");
    assert_eq!((state.game(), &state.alerts[..]), (&game("b2"), &[][..]));
    for text in ["", " ", "utm_source=x", "move=a1b1"] {
        state.apply(Action::EditDraft(text.into()));
        state.apply(Action::OpenDraft(0));
        assert!(
            matches!(state.alerts[..], [Alert::BadPaste(_)]) && state.tab.draft == text,
            "{text}"
        );
    }
    assert_eq!(state.game(), &game("b2"));
}
