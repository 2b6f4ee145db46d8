//! What each screen shows and says, and what each key means.

use crate::common::*;
use noughts_rules::{KeyOrder, Level};
use noughts_state::{
    Action, Card, Destination, Dialog, Help, Notice, Settings, State,
    keyboard::{KeyPress, meaning},
    screens::play::PlayAction,
    view::Sound,
};
use noughts_state::{board::CellLook, words::cells};
use noughts_testkit::{cell, game, worker::Worker};

fn opened(text: &str) -> State {
    let mut state = State::new(0);
    Worker::new().settle(&mut state, link(text));
    state
}

fn look(state: &State, name: &str) -> CellLook {
    state.view().board.cells[state.game().ruleset().index(cell(name)).unwrap()]
}

/// What a screen reader calls a cell.
fn cell_name(state: &State, name: &str) -> String {
    english(&cells::name(
        state.game().ruleset(),
        cell(name),
        &look(state, name),
        state.view().board.stones,
    ))
}

fn press_keys(state: &mut State, keys: &str, focused: Option<&str>) {
    for key in keys.split(' ') {
        if let Some(KeyPress::Send(action)) = meaning(state, key, focused.map(cell)) {
            state.apply(action);
        }
    }
}

#[test]
fn a_game_says_whose_turn_it_is_then_who_won_and_what_comes_next() {
    let mut state = State::new(0);
    assert_eq!((headline(&state).as_str(), steps(&state)), ("Player 1’s turn", vec![]));
    play(&mut state, X_WINS);
    assert_eq!(
        (headline(&state).as_str(), state.view().sound),
        ("Player 1 wins!", Some(Sound::Win))
    );
    assert_eq!(steps(&state), ["Play again", "Review", "Finish"]);
    assert_eq!(english(&state.view().status.spoken), "X played a3.");
    press(&mut state, "Play again");
    assert_eq!(remark(&state), "Player 2 is X this round, and starts.");
}

#[test]
fn the_remark_explains_each_refusal_and_each_rule() {
    for (text, tried, said) in [
        ("b2", "b2", "That square is taken. Pick an empty one!"),
        ("board=15x15&moves=h8", "h8", "There is a stone there. Pick an empty point!"),
        ("rule=gravity&moves=d1d2d3d4d5d6", "d2", "That column is full. Pick another!"),
        ("rule=ultimate&moves=e4", "a1", "Not there: the last move sends you to the lit board."),
        (
            "rule=vanishing&moves=a1a3b1b3c2a2",
            "a1",
            "The faded mark is still there. Pick an empty square!",
        ),
        (
            "rule=renju&moves=g8a1i8a3h7a5h9a7",
            "h8",
            "Black may not play there: it would make two open threes at once.",
        ),
        ("moves=b2a1c1a3a2c2b1", "b3", "Nobody can win now. Play on, or start a new game."),
        (
            "board=15x15&rule=exact&moves=a8a1b8c1c8e1e8g1f8i1",
            "d8",
            "That line is too long: only exactly 5 in a row wins.",
        ),
        ("rule=misere&moves=a1a2b1b2", "c1", "X made 3 in a row, and in this game that loses."),
    ] {
        let mut state = opened(text);
        play(&mut state, tried);
        assert_eq!(remark(&state), said);
    }
}

#[test]
fn best_is_called_unbeatable_only_where_that_is_proved() {
    for (text, is_claimed) in [
        ("o=best", true),
        ("o=hard", false),
        ("board=4x4&o=best", false),
        ("rule=misere&o=best", false),
        ("setx=a1&seto=b1&o=best", false),
    ] {
        assert_eq!(remark(&opened(text)).contains("unbeatable"), is_claimed, "{text}");
    }
}

#[test]
fn a_hint_is_as_certain_as_its_proof() {
    for (text, said) in [
        ("board=15x15", "h8 looks best. It takes the centre."),
        ("a1", "Play here. It takes the centre."),
        (
            "b2b1",
            "Play here. It is on the most open lines. Then you can win, whatever Player 2 does.",
        ),
        (
            "rule=renju&setx=e8f8g8i8j8c3&seto=d8k8d4e5f6g7&turn=x",
            "You cannot stop Player 2: the square that would block is forbidden.",
        ),
    ] {
        let mut state = opened(text);
        Worker::new().settle(&mut state, Action::Hint);
        assert_eq!(remark(&state), said);
    }
}

#[test]
fn a_hint_points_on_a_small_board_and_names_the_cell_on_a_large_one() {
    for (text, hinted, said) in [
        ("a1b2a2", "a3", "Play here. It blocks the column."),
        ("board=15x15&moves=h8g8i8a1j8a3k8", "l8", "Play l8. It blocks the row."),
    ] {
        let mut state = opened(text);
        Worker::new().settle(&mut state, Action::Hint);
        assert!(
            remark(&state).starts_with(said) && look(&state, hinted).hint.is_some(),
            "{}",
            remark(&state)
        );
        state.apply(Action::Configure(Settings { help: Help::Neither, ..Settings::default() }));
        assert!(look(&state, hinted).hint.is_none() && !state.view().available.hint);
    }
    assert_eq!(cell_name(&opened("board=15x15&moves=h8g8i8"), "g8"), "g8, White");
}

#[test]
fn move_values_show_only_while_they_are_wanted_and_never_in_a_puzzle() {
    let (mut state, mut worker) = (opened("b2b1"), Worker::new());
    let show = |values| Action::Configure(Settings { values, ..Settings::default() });
    worker.settle(&mut state, show(true));
    assert_eq!(cell_name(&state, "a1"), "a1, empty, win in 3");
    state.apply(show(false));
    assert_eq!(look(&state, "a1").label, None);
    worker.settle(&mut state, show(true));
    worker.settle(&mut state, link("moves=b2b1&puzzle=3"));
    assert_eq!(look(&state, "a1").label, None);
}

#[test]
fn a_review_gives_its_verdict() {
    for (text, said, mistake) in [
        (
            X_WINS,
            "This move lost the game. The star would have saved it. It takes the centre.",
            Some("b1"),
        ),
        (DRAW, "Both played perfectly: it was a draw at every move.", None),
        (
            "board=4x4&win=3&moves=b2a1c2a2d2",
            "Player 2 was lost from the start. On this board X can always force a win.",
            None,
        ),
    ] {
        let mut state = opened(text);
        Worker::new().settle(&mut state, Destination::Review);
        assert_eq!(remark(&state), said);
        assert_eq!(
            state.view().board.cells.iter().filter(|look| look.mistake).count(),
            usize::from(mistake.is_some())
        );
        assert_eq!(
            steps(&state).contains(&"Show why".into()),
            mistake.is_some_and(|name| look(&state, name).mistake)
        );
    }
}

#[test]
fn an_aimed_cell_is_offered_as_the_one_next_step() {
    let mut state = opened("board=15x15");
    state.apply(Action::Notify(Notice::Aimed(cell("h8"))));
    assert_eq!(
        (steps(&state), state.view().board.aimed),
        (vec!["Play h8".into()], Some(cell("h8")))
    );
    press(&mut state, "Play h8");
    assert_eq!((state.game().moves(), state.view().board.aimed), (&[cell("h8")][..], None));
}

#[test]
fn help_that_two_people_do_without_is_back_against_the_computer() {
    let mut state = opened("b2a1");
    state.apply(Action::Configure(Settings { help: Help::Neither, ..Settings::default() }));
    assert!(!state.view().available.undo);
    state.apply(PlayAction::ChooseOpponent(Some(Level::Easy)));
    assert!(state.view().available.undo);
}

#[test]
fn in_table_mode_the_messages_face_whoever_they_concern() {
    let mut state = State::new(0);
    state.apply(Action::Configure(Settings { table: true, ..Settings::default() }));
    play(&mut state, "a1");
    assert_eq!(state.view().facing, Some(Card::Second));
    play(&mut state, "b1 a2 b2 a3");
    let signals = state.view().cards.unwrap().map(|card| english(&card.signal));
    assert_eq!(
        (state.view().facing, signals),
        (Some(Card::First), ["You win!", "Good game!"].map(String::from))
    );
    state.apply(Destination::Review);
    assert_eq!(state.view().facing, Some(Card::Second));
}

#[test]
fn a_name_in_a_right_to_left_script_cannot_reorder_its_sentence() {
    let mut state = State::new(0);
    state.apply(Action::Rename(ONE, "مريم".into()));
    assert_eq!(
        (headline(&state).as_str(), cards(&state)[0].as_str()),
        ("\u{2068}مريم\u{2069}’s turn", "مريم")
    );
}

#[test]
fn digits_play_in_the_order_that_is_set_or_not_at_all() {
    for (keys, played) in
        [(Some(KeyOrder::Numpad), "a1"), (Some(KeyOrder::Reading), "a3"), (None, "")]
    {
        let mut state = State::new(0);
        state.apply(Action::Configure(Settings { keys, ..Settings::default() }));
        press_keys(&mut state, "1", None);
        assert_eq!(state.game(), &game(played));
    }
}

#[test]
fn a_zero_or_a_letter_on_the_board_gets_a_reminder() {
    for (key, focused, is_reminded) in
        [("0", None, true), ("q", Some("b2"), true), ("q", None, false), ("5", None, false)]
    {
        let mut state = State::new(0);
        press_keys(&mut state, key, focused);
        assert_eq!(remark(&state).contains("keys 1–9"), is_reminded, "{key}");
    }
}

#[test]
fn arrows_move_over_the_board_or_step_through_a_review_and_a_dialog_takes_no_keys() {
    let mut state = opened(X_WINS);
    assert_eq!(meaning(&state, "ArrowLeft", Some(cell("a1"))), Some(KeyPress::Focus(cell("a1"))));
    assert_eq!(meaning(&state, "PageUp", Some(cell("a1"))), Some(KeyPress::Focus(cell("a3"))));
    assert_eq!(meaning(&state, "ArrowUp", None), Some(KeyPress::FocusCursor));
    Worker::new().settle(&mut state, Destination::Review);
    press_keys(&mut state, "End ArrowLeft", None);
    assert_eq!(state.game().moves().len(), 4);
    state.apply(Action::Show(Dialog::Settings));
    assert_eq!(meaning(&state, "ArrowLeft", None), None);
}
