//! Resigning, and draws by agreement.

use crate::common::*;
use noughts_rules::{Level, Player, Ruleset};
use noughts_state::{Action, Destination, Dialog, List, Locale, State, screens::play::PlayAction};
use noughts_testkit::worker::Worker;

const TEN_MOVES: &str = "a1 a2 c1 c2 e1 e2 g1 g2 i1 i2";

#[test]
fn a_resignation_scores_shows_everywhere_and_can_be_undone_only_where_it_was_made() {
    let mut tab = Browser::default().tab();
    tab.send(PlayAction::Resign(Player::X));
    tab.play("b2 a1");
    let stale_backup = tab.backup();
    (0..2).for_each(|_| tab.send(PlayAction::Resign(Player::X)));
    tab.play("c3");
    tab.reload();
    assert_eq!(
        (headline(&tab.state), remark(&tab.state)),
        ("Player 2 wins!".into(), "Player 1 resigned.".into())
    );
    assert_eq!((score(&tab.state), tab.state.view().status.phase), ([0, 0, 1], Some("o-won")));
    let stored = tab.browser.stored();
    let entry = stored.past_games().entries(List::Finished, stored.library()).0.remove(0);
    assert_eq!(english(&entry.manner.unwrap()), "by resignation");

    let mut elsewhere = Browser::device(1).tab();
    for backup in [&stale_backup, &tab.backup(), &stale_backup] {
        elsewhere.restore(backup).unwrap();
    }
    assert_eq!((score(&elsewhere.state), elsewhere.browser.games().len()), ([0, 0, 1], 1));

    tab.duplicate().send(Action::Undo);
    assert_eq!(score(&tab.browser.stored()), [0, 0, 1]);
    tab.send(Action::Undo);
    assert_eq!((score(&tab.browser.stored()), tab.state.game().moves().len()), ([0, 0, 0], 2));
}

#[test]
fn a_review_and_a_saved_file_say_who_played_and_how_it_ended() {
    let mut state = State::new(1);
    state.set_locale(Locale { write: english, day: |_| "2027-01-15".into() });
    state.apply(Action::Rename(ONE, "Ann".into()));
    play(&mut state, "b2 a1");
    state.apply(PlayAction::Resign(Player::O));
    Worker::new().settle(&mut state, Destination::Review);
    state.apply(Action::Step(2));
    assert!(remark(&state).starts_with("Player 2 resigned."));
    state.apply(Destination::Study);
    assert_eq!(studied(&state)[0].root.notes.as_sgf(), "PB[Ann]PW[Player 2]DT[2027-01-15]RE[B+R]");
}

#[test]
fn a_person_accepts_or_declines_a_draw_and_a_move_withdraws_the_offer() {
    let mut state = State::new(1);
    play(&mut state, "b2");
    state.apply(PlayAction::OfferDraw);
    assert_eq!(remark(&state), "A draw is offered.");
    press(&mut state, "Keep playing");
    state.apply(PlayAction::OfferDraw);
    play(&mut state, "a1");
    state.apply(PlayAction::AnswerDraw(true));
    assert_eq!(score(&state), [0, 0, 0]);
    state.apply(PlayAction::OfferDraw);
    press(&mut state, "Accept the draw");
    assert_eq!((score(&state), state.view().status.phase), ([0, 1, 0], Some("draw")));
}

#[test]
fn the_computer_accepts_a_draw_only_when_it_does_not_stand_better() {
    for (moves, accepts) in [
        ("b2 a1", true),
        ("b2 a2", true),
        ("b1 a1 a2 b2 c3 c1 a3", true),
        ("b1 b2 b3", false),
        ("a2 b2 c2 a1", false),
    ] {
        let mut state = State::new(1);
        state.apply(PlayAction::ChooseOpponent(Some(Level::Easy)));
        play_with_computer(&mut state, moves);
        state.apply(PlayAction::OfferDraw);
        let question = state.question().unwrap();
        state.apply(Action::answer(question.clone(), Some(Worker::new().ask(&question))));
        assert_eq!(score(&state), [0, u32::from(accepts), 0], "{moves}");
        assert!(accepts || remark(&state).contains("declined"));
    }
}

#[test]
fn new_game_asks_about_a_game_that_is_well_under_way() {
    for (answer, points, waits) in
        [(PlayAction::NewGame, 0, true), (PlayAction::ResignAndStartAgain(Player::X), 1, false)]
    {
        let mut state = State::new(1);
        state.apply(PlayAction::ChangeBoard(Ruleset::GOMOKU));
        play(&mut state, TEN_MOVES);
        state.apply(PlayAction::NewGame);
        assert_eq!((state.dialog(), state.game().moves().len()), (Some(Dialog::LeaveGame), 10));
        state.apply(answer);
        assert_eq!((state.dialog(), state.game().moves().len()), (None, 0));
        assert_eq!((score(&state), waiting_game(&state).is_some()), ([0, 0, points], waits));
    }
}

#[test]
fn a_pasted_result_ends_the_game_once_and_scores_for_nobody() {
    let mut tab = Browser::default().tab();
    (0..2).for_each(|_| tab.send(link("15x15: 1. h8 i9 2. h9 1-0")));
    assert_eq!((remark(&tab.state).as_str(), score(&tab.state)), ("Player 2 resigned.", [0, 0, 0]));
    assert!(
        steps(&tab.state).contains(&"Review".into())
            && tab.state.link_text().ends_with("&result=1-0")
    );
    assert_eq!(tab.browser.games().len(), 1);
}

#[test]
fn a_game_resigned_after_the_computers_opening_outlasts_a_change_of_opponent() {
    for opponent in [Some(Level::Easy), None] {
        let mut tab = Browser::default().tab();
        tab.send(link("x=best"));
        let question = tab.state.question().unwrap();
        tab.send(Action::answer(question.clone(), Some(Worker::new().ask(&question))));
        tab.send(PlayAction::Resign(Player::O));
        tab.send(PlayAction::ChooseOpponent(opponent));
        let ends: Vec<_> = tab.browser.games().iter().map(|game| game.early_end()).collect();
        assert_eq!(ends, [Some(noughts_rules::EarlyEnd::Resigned(Player::O))]);
    }
}

#[test]
fn a_study_states_the_result_that_stands() {
    let mut state = State::new(1);
    play(&mut state, "b2 a1");
    for (loser, result) in [(Player::X, "W+R"), (Player::O, "B+R")] {
        state.apply(PlayAction::Resign(loser));
        state.apply(Destination::Review);
        state.apply(Destination::Study);
        assert_eq!(studied(&state)[0].root.notes.text("RE"), result);
        state.apply(Destination::Game);
        state.apply(Action::Undo);
    }
}

#[test]
fn a_position_can_be_played_although_it_was_once_resigned() {
    let mut state = State::new(1);
    play(&mut state, "b2 a1");
    state.apply(PlayAction::Resign(Player::X));
    state.apply(link("moves=b2a1"));
    assert_eq!((state.play().actor(), score(&state)), (Some(Player::X), [0, 0, 1]));
}
