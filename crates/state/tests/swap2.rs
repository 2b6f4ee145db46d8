//! The Swap2 opening, through the page's state.

use crate::common::*;
use noughts_rules::{Level, Player, Ruleset};
use noughts_state::{Action, Card, Settings, State, Swap2Stage, Who, screens::play::PlayAction};
use noughts_testkit::{cell, worker::Worker};

fn start() -> [Action; 2] {
    let settings = Settings { swap2: true, ..Settings::default() };
    [Action::Configure(settings), PlayAction::ChangeBoard(Ruleset::GOMOKU).into()]
}

fn opening() -> State {
    let mut state = State::new(1);
    start().into_iter().for_each(|action| state.apply(action));
    state
}

fn acting(state: &State) -> (Option<Swap2Stage>, Card) {
    let in_past_games = state.play().record().actor_after(state.game().moves().len());
    assert_eq!(state.play().actor(), Some(in_past_games));
    (state.play().swap2_stage(), state.play().record().lineup.card(state.play().actor().unwrap()))
}

#[test]
fn the_second_player_may_take_either_side_and_the_game_scores_for_whoever_has_it() {
    for (taken, expected) in [(Player::X, [0, 0, 1]), (Player::O, [1, 0, 0])] {
        let mut state = opening();
        play(&mut state, "h8 a1");
        assert_eq!(acting(&state), (Some(Swap2Stage::PlaceThree), Card::First));
        play(&mut state, "i8 o15");
        assert_eq!(state.game().moves().len(), 3);
        assert_eq!(acting(&state), (Some(Swap2Stage::ChooseOrAdd), Card::Second));
        repeat(&mut state, PlayAction::ChooseSide(Some(taken)), 2);
        assert_eq!(
            (state.play().record().lineup.mark(Card::Second), state.view().available.undo),
            (taken, false)
        );
        play(&mut state, "a3 j8 a5 k8 a7 l8");
        assert_eq!(score(&state), expected);
        state.apply(PlayAction::NewGame);
        assert_eq!(acting(&state), (Some(Swap2Stage::PlaceThree), Card::Second));
    }
}

#[test]
fn two_more_stones_hand_the_choice_back_and_a_reload_keeps_each_step() {
    let mut tab = Browser::default().tab();
    start().into_iter().for_each(|action| tab.send(action));
    tab.play("h8 a1 i8");
    tab.send(PlayAction::ChooseSide(None));
    tab.reload();
    assert_eq!(acting(&tab.state), (Some(Swap2Stage::PlaceTwo), Card::Second));
    tab.play("a3 j8");
    tab.reload();
    assert_eq!(acting(&tab.state), (Some(Swap2Stage::Choose), Card::First));
    tab.send(PlayAction::ChooseSide(Some(Player::O)));
    tab.reload();
    assert_eq!((acting(&tab.state), starter(&tab.state)), ((None, Card::First), Card::Second));
    assert_eq!(tab.state.library().games().newest_first().count(), 1);
}

#[test]
fn undo_takes_back_the_choice_to_add_stones() {
    let mut state = opening();
    play(&mut state, "h8 a1 i8");
    state.apply(PlayAction::ChooseSide(None));
    state.apply(Action::Undo);
    assert_eq!(
        (state.game().moves().len(), state.play().swap2_stage()),
        (3, Some(Swap2Stage::ChooseOrAdd))
    );
}

#[test]
fn the_computer_says_that_it_has_taken_white() {
    let (mut state, mut worker) = (opening(), Worker::new());
    state.apply(PlayAction::ChooseOpponent(Some(Level::Hard)));
    play(&mut state, "a1 h8");
    worker.settle(&mut state, Action::Move(cell("o15")));
    assert_eq!((state.game().moves().len(), remark(&state).as_str()), (4, "Computer chose White."));
}

#[test]
fn the_computer_opens_and_chooses() {
    let (mut state, mut worker) = (opening(), Worker::new());
    state.apply(PlayAction::ChooseOpponent(Some(Level::Hard)));
    play(&mut state, "h8 a1");
    worker.settle(&mut state, Action::Move(cell("h9")));
    assert_eq!((state.play().swap2_stage(), starter(&state)), (None, Card::Second));

    let mut state = opening();
    worker.settle(&mut state, PlayAction::Seat(Card::First, Who::Computer(Level::Hard)));
    assert_eq!(acting(&state), (Some(Swap2Stage::ChooseOrAdd), Card::Second));
    worker.settle(&mut state, PlayAction::ChooseSide(Some(Player::X)));
    assert!(state.game().moves().len() == 4 && state.play().record().unscored.is_none());
}

#[test]
fn a_new_player_begins_the_opening_afresh_and_the_old_one_waits() {
    let mut state = opening();
    play(&mut state, "h8 a1 i8");
    state.apply(PlayAction::ChooseSide(None));
    state.apply(PlayAction::ChooseOpponent(Some(Level::Best)));
    assert_eq!(acting(&state), (Some(Swap2Stage::PlaceThree), Card::First));
    assert!(state.game().moves().is_empty() && waiting_game(&state).unwrap().lineup.is_hot_seat());
}
