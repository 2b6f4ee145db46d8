//! Rounds, scores and the shelf.

mod common;

use common::{page::*, *};
use noughts::{
    rules::{Level, Seat},
    state::{Action, Notice, Person, Settings, State},
};

#[test]
fn scores_follow_the_person_as_marks_alternate() {
    let mut state = State::new(0);
    for cells in [X_WINS, X_WINS, X_WINS, DRAW] {
        play(&mut state, cells);
        state.apply(Action::NewGame);
    }
    assert_eq!(score(&state), [2, 1, 1]);
}

#[test]
fn a_setting_keeps_player_one_as_x() {
    let mut state = State::new(0);
    play(&mut state, X_WINS);
    state.apply(Action::NewGame);
    assert_eq!(state.round().starter, Person::Two);
    state.apply(Action::Configure(Settings { keep_x: true, ..Settings::default() }));
    play(&mut state, X_WINS);
    state.apply(Action::NewGame);
    assert_eq!((state.round().starter, score(&state)), (Person::One, [2, 0, 0]));
}

#[test]
fn undo_takes_the_point_back_and_redo_returns_it() {
    let mut state = State::new(0);
    play(&mut state, X_WINS);
    state.apply(Action::Undo);
    assert_eq!(score(&state), [0, 0, 0]);
    state.apply(Action::Redo);
    assert_eq!(score(&state), [1, 0, 0]);
}

#[test]
fn a_new_match_zeroes_the_score() {
    let mut state = State::new(0);
    play(&mut state, X_WINS);
    state.apply(Action::NewMatch);
    assert_eq!((state.round().starter, score(&state)), (Person::One, [0, 0, 0]));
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
fn a_taken_square_keeps_the_turn() {
    let mut state = State::new(0);
    play(&mut state, "b2 b2");
    assert_eq!((state.notice, state.game()), (Some(Notice::Taken(cell("b2"))), &game("b2")));
}

#[test]
fn repeated_slips_do_not_lose_the_game_or_its_redo_history() {
    let mut state = State::new(0);
    play(&mut state, "b2 a1");
    state.apply(Action::Undo);
    let before = state.round().clone();
    state.apply(Action::NewGame);
    state.apply(Action::NewGame);
    state.apply(Action::ChangeBoard(game("board=9x9").ruleset()));
    state.apply(Action::BackToGame);
    assert_eq!((state.round(), &state.desk.shelved), (&before, &vec![]));
}

#[test]
fn a_stray_move_does_not_bury_an_earlier_game() {
    let mut state = State::new(0);
    for cells in ["a1 a2 b1 b2", "c3"] {
        play(&mut state, cells);
        state.apply(Action::NewGame);
    }
    for expected in ["c3", "a1 a2 b1 b2", "c3"] {
        state.apply(Action::BackToGame);
        assert_eq!(state.game(), &game(expected));
    }
}

#[test]
fn a_game_whose_players_changed_part_way_is_not_scored() {
    let mut state = State::new(0);
    open(&mut state, "moves=a1b1a2b2&o=beginner");
    state.apply(Action::ChooseOpponent(Some(Level::Best)));
    play(&mut state, "a3");
    assert_eq!((state.game(), score(&state)), (&game(X_WINS), [0, 0, 0]));
}

#[test]
fn a_game_played_by_link_stays_one_game() {
    let mut state = State::new(0);
    play(&mut state, "b2");
    let whole = random_game(game("board=20x20&win=8").ruleset(), 60, 1);
    for moves in 1..=60 {
        open(&mut state, &whole.at(moves).to_string());
    }
    assert_eq!((state.record.ledger.rounds().len(), &state.desk.shelved[0].game), (2, &game("b2")));
    assert_eq!(state.desk.shelved.len(), 1, "a reply cannot be taken back from the shelf");

    state.apply(Action::BackToGame);
    open(&mut state, &random_game(whole.ruleset(), 61, 1).to_string());
    assert_eq!((state.record.ledger.rounds().len(), state.desk.shelved.len()), (2, 1));
}

#[test]
fn a_game_counts_again_once_undone_past_the_change_of_players() {
    let mut state = State::new(0);
    open(&mut state, "moves=b2a1&o=easy");
    state.apply(Action::ChooseOpponent(None));
    state.apply(Action::Undo);
    state.apply(Action::Undo);
    play(&mut state, X_WINS);
    assert_eq!(score(&state), [1, 0, 0]);
}

#[test]
fn choosing_a_level_leaves_two_computers_playing_each_other() {
    let mut state = State::new(0);
    open(&mut state, "x=easy&o=hard");
    state.apply(Action::Pause(true));
    state.apply(Action::ChooseLevel(Level::Best));
    assert_eq!(state.round().seats, [Level::Easy, Level::Best].map(Seat::Computer));
    assert!(state.is_paused());
}

#[test]
fn redo_cannot_replay_a_win_against_a_stronger_level() {
    let mut state = State::new(0);
    open(&mut state, "moves=a1b1a2b2&o=beginner");
    play(&mut state, "a3");
    (0..3).for_each(|_| state.apply(Action::Undo));
    state.apply(Action::ChooseLevel(Level::Best));
    (0..3).for_each(|_| state.apply(Action::Redo));
    assert_eq!((state.game(), score(&state)), (&game(X_WINS), [0, 0, 0]));
}

#[test]
fn a_link_finds_its_game_after_others_have_been_played() {
    let mut state = State::new(0);
    for cells in [X_WINS, "c3", DRAW] {
        play(&mut state, cells);
        state.apply(Action::NewGame);
    }
    for link in ["c3", "c3 a1 b1"] {
        open(&mut state, link);
        play(&mut state, if link == "c3" { "a1" } else { "a2" });
        assert_eq!((state.round().starter, state.record.ledger.rounds().len()), (Person::Two, 3));
    }
}
