//! What scores, and for whom.

use crate::common::*;
use noughts_rules::{Level, MoveError};
use noughts_state::{Action, Card, Notice, Settings, State, Who, screens::play::PlayAction};
use noughts_testkit::{cell, game, random_game};

fn after_games(games: &[&str]) -> State {
    let mut state = State::new(0);
    for cells in games {
        play(&mut state, cells);
        state.apply(PlayAction::NewGame);
    }
    state
}

#[test]
fn scores_follow_the_person_as_marks_alternate() {
    assert_eq!(score(&after_games(&[X_WINS, X_WINS, X_WINS, DRAW])), [2, 1, 1]);
}

#[test]
fn a_setting_keeps_the_first_card_as_x() {
    let mut state = after_games(&[X_WINS]);
    assert_eq!(starter(&state), Card::Second);
    state.apply(Action::Configure(Settings { keep_x: true, ..Settings::default() }));
    play(&mut state, X_WINS);
    state.apply(PlayAction::NewGame);
    assert_eq!((starter(&state), score(&state)), (Card::First, [2, 0, 0]));
}

#[test]
fn undo_takes_the_point_back_and_redo_returns_it() {
    let mut state = State::new(0);
    play(&mut state, X_WINS);
    state.apply(Action::Undo);
    assert_eq!(score(&state), [0, 0, 0]);
    state.apply(Action::Redo);
    assert_eq!((score(&state), games(&state).len()), ([1, 0, 0], 1));
}

#[test]
fn a_taken_square_keeps_the_turn() {
    let mut state = State::new(0);
    play(&mut state, "b2 b2");
    assert_eq!(
        (state.feedback().notice, state.game()),
        (Some(Notice::Refused(cell("b2"), MoveError::Taken(cell("b2")))), &game("b2"))
    );
}

#[test]
fn a_finished_link_adds_no_score_but_finishing_a_link_does() {
    let mut state = State::new(0);
    open(&mut state, X_WINS);
    state.apply(Action::Undo);
    state.apply(Action::Redo);
    assert_eq!(score(&state), [0, 0, 0]);
    open(&mut state, "a1 b1 a2 b2");
    play(&mut state, "a3");
    assert_eq!(score(&state), [1, 0, 0]);
}

#[test]
fn only_a_game_played_from_the_start_scores_against_a_level() {
    let mut state = State::new(0);
    open(&mut state, "moves=a1b1a2b2&o=best");
    play(&mut state, "a3");
    assert_eq!(score(&state), [0, 0, 0]);
    open(&mut state, "o=best");
    play_with_computer(&mut state, X_WINS);
    assert_eq!(score(&state), [1, 0, 0]);
}

#[test]
fn a_game_scores_only_if_its_players_made_its_moves() {
    let mut state = State::new(0);
    play(&mut state, "a1 a2");
    state.apply(PlayAction::ChooseOpponent(Some(Level::Best)));
    state.apply(PlayAction::ChooseOpponent(None));
    play(&mut state, "b1 b2 c1");
    assert_eq!(score(&state), [1, 0, 0], "the computer never moved");

    state.apply(PlayAction::ChooseOpponent(Some(Level::Beginner)));
    play_with_computer(&mut state, "a1 b1 a2 b2");
    state.apply(PlayAction::Seat(Card::Second, Who::Computer(Level::Best)));
    play(&mut state, "a3");
    assert_eq!((state.game(), score(&state)), (&game(X_WINS), [0, 0, 0]));
    state.apply(PlayAction::Seat(Card::Second, Who::Computer(Level::Beginner)));
    assert_eq!(score(&state), [0, 0, 0]);
}

#[test]
fn a_game_counts_again_once_undone_past_the_change_of_players() {
    let mut state = State::new(0);
    open(&mut state, "o=easy");
    play_with_computer(&mut state, "b2 a1");
    state.apply(PlayAction::ChooseOpponent(None));
    repeat(&mut state, Action::Undo, 2);
    play(&mut state, X_WINS);
    assert_eq!(score(&state), [1, 0, 0]);
}

#[test]
fn redo_cannot_replay_a_win_against_a_stronger_level() {
    let mut state = State::new(0);
    open(&mut state, "o=beginner");
    play_with_computer(&mut state, X_WINS);
    repeat(&mut state, Action::Undo, 2);
    state.apply(PlayAction::Seat(Card::Second, Who::Computer(Level::Best)));
    repeat(&mut state, Action::Redo, 2);
    assert_eq!((state.game(), score(&state)), (&game(X_WINS), [0, 0, 0]));
}

#[test]
fn a_level_has_one_score_on_either_card() {
    let mut state = State::new(0);
    open(&mut state, "o=hard");
    play_with_computer(&mut state, X_WINS);
    state.apply(PlayAction::Seat(Card::Second, Who::Person(ONE)));
    assert_eq!(
        state.play().record().lineup.players(),
        [Who::Computer(Level::Hard), Who::Person(ONE)]
    );
    assert_eq!(score(&state), [0, 0, 1]);
}

#[test]
fn exploring_a_past_win_changes_neither_it_nor_the_score() {
    let win = "b2 a1 c2 a4 d2 e5 e2";
    let mut state = State::new(0);
    state.apply(PlayAction::ChangeBoard(game("board=5x5&win=4").ruleset()));
    play(&mut state, win);
    state.apply(PlayAction::NewGame);
    let original = games(&state).remove(0);
    state.apply(PlayAction::Reopen(original.id));
    for (undos, cells) in [(1, "e2"), (1, "a2"), (7, win)] {
        repeat(&mut state, Action::Undo, undos);
        assert_eq!(score(&state), [1, 0, 0]);
        play(&mut state, cells);
        assert_eq!(
            (score(&state), state.library().games().get(original.id)),
            ([1, 0, 0], Some(&original))
        );
    }
}

#[test]
fn a_long_game_from_a_link_outlives_a_variation() {
    let whole = random_game(game("board=9x9").ruleset(), 81, 3);
    let mut state = State::new(0);
    open(&mut state, &whole.to_string());
    repeat(&mut state, Action::Undo, 12);
    let other = state.game().position().legal_moves().find(|point| !whole.moves().contains(point));
    state.apply(Action::Move(other.unwrap()));
    assert_eq!((games(&state).len(), &games(&state)[1].game), (2, &whole));
}

#[test]
fn turns_alternate_whichever_game_is_looked_at() {
    let mut state = after_games(&[X_WINS, X_WINS]);
    assert_eq!(starter(&state), Card::First);
    for past in games(&state) {
        state.apply(PlayAction::Reopen(past.id));
        state.apply(PlayAction::NewGame);
        assert_eq!(starter(&state), Card::First);
    }
    open(&mut state, "b1 a1 b2 a2 b3");
    state.apply(PlayAction::NewGame);
    assert_eq!(starter(&state), Card::First);
}

#[test]
fn a_past_game_keeps_its_players_and_a_corrected_name_keeps_its_wins() {
    let mut state = State::new(0);
    state.apply(Action::Rename(ONE, "Ann".into()));
    play(&mut state, X_WINS);
    state.apply(Action::Rename(ONE, "Anne".into()));
    let name = |state: &State| cards(state)[0].clone();
    assert_eq!((name(&state).as_str(), score(&state)), ("Anne", [1, 0, 0]));
    state.apply(Action::Undo);
    state.apply(Action::Redo);
    state.apply(PlayAction::NewGame);
    state.apply(PlayAction::Reopen(games(&state)[0].id));
    assert_eq!(name(&state), "Ann");
}
