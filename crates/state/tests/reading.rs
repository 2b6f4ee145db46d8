//! Playing without sight: what the keys read out, and how places are named.

use crate::common::*;
use noughts_state::{
    Action, Dialog, Settings, State,
    keyboard::{KeyPress, cursor_for_turn, meaning},
};
use noughts_testkit::cell;

const ULTIMATE: &str = "rule=ultimate&moves=e4e2e6e8e5";

fn at(link: &str) -> State {
    let mut state = State::new(1);
    open(&mut state, link);
    state
}

fn type_keys(state: &mut State, keys: &str, focused: Option<&str>) {
    for key in keys.split(' ') {
        if let Some(KeyPress::Send(action)) = meaning(state, key, focused.map(cell)) {
            state.apply(action);
        }
    }
}

fn spoken(state: &State) -> String {
    english(&state.view().status.spoken)
}

#[test]
fn keys_read_each_part_of_the_position() {
    let (classic, gravity, gomoku) =
        ("moves=b2a3c2", "rule=gravity&moves=d1d2a1", "board=15x15&moves=h8h9i8");
    for (link, key, focused, expected) in [
        (classic, "l", "a1", "X played c2."),
        (classic, "R", "a2", "Row 2: empty, X, X."),
        (classic, "c", "a1", "Column a: O, empty, empty."),
        (
            classic,
            "p",
            "a1",
            "Row 3: O, empty, empty. Row 2: empty, X, X. Row 1: empty, empty, empty.",
        ),
        (gravity, "l", "g6", "X played column 1, row 1."),
        (gravity, "c", "d6", "Column 4, from the bottom: X, O."),
        (gravity, "c", "g6", "Column 7, from the bottom: empty."),
        (gravity, "p", "g6", "Column 1, from the bottom: X. Column 4, from the bottom: X, O."),
        (gomoku, "r", "a8", "Row 8: Black h8, Black i8."),
        (gomoku, "p", "a8", "Black: h8, i8. White: h9."),
        (
            "rule=ultimate&moves=e4",
            "l",
            "a1",
            "X played centre board, bottom middle. The bottom middle board is lit.",
        ),
        (ULTIMATE, "b", "d1", "bottom middle board: O centre."),
        (ULTIMATE, "b", "e5", "centre board: won by X."),
        (ULTIMATE, "b", "a9", "top left board: empty."),
    ] {
        let mut state = at(link);
        type_keys(&mut state, key, Some(focused));
        assert_eq!(spoken(&state).trim(), expected);
    }
}

#[test]
fn a_reading_that_is_asked_for_again_is_new_text() {
    let mut state = at("moves=b2");
    let mut heard = vec![spoken(&state)];
    for _ in 0..3 {
        type_keys(&mut state, "l", None);
        heard.push(spoken(&state));
    }
    assert!(heard.windows(2).all(|pair| pair[0] != pair[1] && pair[0].trim() == pair[1].trim()));
}

#[test]
fn letters_give_hint_undo_and_the_list_unless_single_keys_are_off() {
    let mut state = State::new(1);
    type_keys(&mut state, "5 1 u h", None);
    assert_eq!(
        (listed(&state), remark(&state)),
        (vec!["b2".into()], "Looking for a good move…".into())
    );
    state.apply(Action::Configure(Settings { keys: None, ..Settings::default() }));
    type_keys(&mut state, "?", None);
    assert_eq!(state.dialog(), None);
    type_keys(&mut state, "?", Some("b2"));
    assert_eq!(state.dialog(), Some(Dialog::Keys));
}

#[test]
fn on_a_free_choice_one_digit_picks_the_board_and_another_the_square() {
    for (keys, played) in [
        ("7 3", Some("c7")),
        ("7 b 3", Some("c7")),
        ("7 0 9 1", Some("g7")),
        ("7", None),
        ("5", None),
    ] {
        let mut state = at(ULTIMATE);
        type_keys(&mut state, keys, None);
        assert_eq!(state.game().moves().get(5).copied(), played.map(cell), "{keys}");
    }
}

#[test]
fn the_cursor_goes_to_a_free_square_of_the_lit_board() {
    let cursor = |link, from| cursor_for_turn(&at(link), Some(cell(from)));
    assert_eq!(cursor("rule=ultimate&moves=e4", "e4"), Some(cell("e2")));
    assert_eq!(cursor("rule=ultimate&moves=e4", "d1"), None);
    assert_eq!(cursor(ULTIMATE, "e5"), Some(cell("e1")));
    assert_eq!(cursor("moves=b2", "b2"), None);
}

#[test]
fn the_voice_reads_the_status_and_the_coach_but_not_that_the_computer_thinks() {
    let words = |state: &State| state.view().status.to_read_aloud().map(|text| english(&text));
    let mut state = at("moves=b2");
    play(&mut state, "b2");
    assert_eq!(
        words(&state).unwrap(),
        "Player 2’s turn \n That square is taken. Pick an empty one!"
    );
    assert_eq!(words(&at("moves=b2&o=easy")), None);
}

#[test]
fn a_full_column_is_announced_each_time_that_its_key_is_pressed() {
    let mut state = at("rule=gravity&moves=d1d2d3d4d5d6");
    for _ in 0..3 {
        let before = spoken(&state);
        type_keys(&mut state, "4", None);
        assert_ne!(spoken(&state), before);
        assert_eq!(remark(&state), "That column is full. Pick another!");
    }
}
