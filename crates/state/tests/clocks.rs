//! Clocks, on a time that the tests control.

use crate::common::*;
use noughts_protocol::{Answer, Question};
use noughts_rules::{Level, Ruleset};
use noughts_state::{
    Action, Allowance, Dialog, Settings, State, TimeControl, Who, screens::play::PlayAction,
};
use noughts_testkit::cell;

fn choosing(usual: Allowance, exception: Option<(Who, Allowance)>) -> [Action; 2] {
    let clocks = Some(TimeControl { usual, exception });
    [Action::Configure(Settings { clocks, ..Settings::default() }), Action::Visible(true)]
}

fn timed(usual: Allowance, exception: Option<(Who, Allowance)>) -> State {
    let mut state = State::new(1);
    choosing(usual, exception).into_iter().for_each(|action| state.apply(action));
    state
}

fn at(state: &mut State, seconds: u64, action: impl Into<Action>) {
    state.set_time(seconds * 1000);
    state.apply(action);
}

fn seconds_left(state: &State) -> [u32; 2] {
    state.view().cards.unwrap().map(|card| card.clock.unwrap().left_ms / 1000)
}

#[test]
fn each_move_has_its_own_seconds_and_running_out_loses() {
    assert_eq!(State::new(1).view().cards.unwrap()[0].clock, None);
    let mut state = timed(Allowance::FAMILY, None);
    at(&mut state, 100, Action::Move(cell("b2")));
    at(&mut state, 109, Action::Move(cell("a1")));
    at(&mut state, 118, Action::TimeUp);
    assert_eq!((seconds_left(&state), score(&state)), ([1, 10], [0, 0, 0]));
    at(&mut state, 119, Action::Move(cell("c3")));
    assert_eq!(
        (state.game().moves().len(), seconds_left(&state), score(&state)),
        (2, [0, 10], [0, 0, 1])
    );
    assert_eq!(remark(&state), "Player 1 ran out of time.");
}

#[test]
fn a_game_clock_gains_its_increment_undo_gives_time_back_and_a_players_own_time_follows_them() {
    let own = Allowance { seconds: 60, increment: Some(0) };
    let mut state = timed(Allowance::CLUB, Some((Who::Person(TWO), own)));
    for (seconds, name) in [(0, "a1"), (20, "b1"), (50, "a2")] {
        at(&mut state, seconds, Action::Move(cell(name)));
    }
    assert_eq!(seconds_left(&state), [276, 40]);
    at(&mut state, 55, Action::Undo);
    assert_eq!(seconds_left(&state), [303, 40]);
    state.apply(PlayAction::NewGame);
    state.apply(PlayAction::Seat(noughts_state::Card::First, Who::Person(TWO)));
    assert_eq!(seconds_left(&state), [60, 300]);
}

#[test]
fn no_time_passes_while_the_game_is_hidden_covered_or_paused() {
    let holds: [[Action; 2]; 4] = [
        [PlayAction::OfferDraw.into(), PlayAction::AnswerDraw(false).into()],
        [Action::Visible(false), Action::Visible(true)],
        [Action::Show(Dialog::Settings), Action::CloseDialog],
        [PlayAction::Pause(true).into(), PlayAction::Pause(false).into()],
    ];
    for [stop, go_on] in holds {
        let mut state = timed(Allowance::FAMILY, None);
        at(&mut state, 0, Action::Move(cell("b2")));
        at(&mut state, 3, stop);
        at(&mut state, 1000, go_on);
        at(&mut state, 1002, Action::TimeUp);
        assert_eq!(seconds_left(&state), [10, 5]);
    }
    let mut state = timed(Allowance::FAMILY, None);
    play(&mut state, "b2");
    press(&mut state, "Pause");
    play(&mut state, "a1");
    assert_eq!((state.game().moves().len(), steps(&state)), (1, vec!["Resume".into()]));
}

/// Each action of a tab takes a second.
#[test]
fn a_reload_keeps_the_time_used_and_a_tab_that_is_left_behind_loses_nothing() {
    let is_running = |tab: &Tab| {
        tab.state.view().cards.unwrap().iter().any(|card| card.clock.unwrap().deadline.is_some())
    };
    let mut tab = Browser::default().tab();
    choosing(Allowance::FAMILY, None).into_iter().for_each(|action| tab.send(action));
    tab.play("b2");
    tab.send(Action::Visible(false));
    (0..20).for_each(|_| tab.reload());
    tab.send(Action::Visible(true));
    assert_eq!((seconds_left(&tab.state), is_running(&tab)), ([10, 9], true));

    let mut other = tab.browser.tab();
    other.send(Action::Visible(true));
    assert!(!is_running(&other));
    other.play("a1");
    tab.hear();
    assert_eq!((is_running(&tab), is_running(&other)), (false, true));
}

#[test]
fn the_computer_keeps_to_its_clock_until_the_board_is_full() {
    const MESSAGES_MS: u64 = 60;
    let mut state = timed(Allowance { seconds: 60, increment: Some(0) }, None);
    state.apply(PlayAction::ChangeBoard(
        Ruleset::new(20, 20, 8, noughts_rules::Rule::Free).unwrap(),
    ));
    state.apply(PlayAction::ChooseOpponent(Some(Level::Best)));
    let mut now = 0;
    while state.play().actor().is_some() {
        let position = state.game().position();
        // Pairs of marks, shifted in each row, make no long line.
        let is_own = |point: &noughts_rules::Point| {
            usize::from(point.column() / 2 + point.row()) % 2 == state.game().moves().len() % 2
        };
        let point = position.legal_moves().find(is_own).unwrap();
        let action = match state.question() {
            Some(question @ Question::TimedMove(.., ms)) => {
                now += u64::from(ms) + MESSAGES_MS;
                Action::answer(question, Some(Answer::Move(point)))
            }
            _ => Action::Move(point),
        };
        state.set_time(now);
        state.apply(action);
    }
    assert_eq!((state.game().moves().len(), state.play().early_end()), (400, None));
}

#[test]
fn a_game_keeps_its_clocks_unless_they_are_changed_on_it() {
    let choose = |usual| PlayAction::SetClocks(Some(TimeControl { usual, exception: None }));
    let shown = |state: &State| state.play().time_control(state.library()).map(|own| own.usual);
    let mut state = timed(Allowance::CLUB, None);
    play(&mut state, "b2 a1");
    // This is how another tab's choice arrives.
    choosing(Allowance::FAMILY, None).into_iter().for_each(|action| at(&mut state, 30, action));
    assert_eq!((seconds_left(&state), shown(&state)), ([273, 303], Some(Allowance::CLUB)));
    at(&mut state, 40, choose(Allowance::FAMILY));
    at(&mut state, 42, Action::TimeUp);
    assert_eq!(seconds_left(&state), [8, 10]);

    state.apply(PlayAction::SetClocks(None));
    state.apply(PlayAction::NewGame);
    state.apply(choose(Allowance::FAMILY));
    state.apply(PlayAction::BackToGame);
    at(&mut state, 100, Action::Move(cell("c3")));
    assert_eq!((state.view().cards.unwrap()[0].clock, shown(&state)), (None, None));
}

#[test]
fn putting_a_game_aside_gives_no_time_back() {
    for (allowance, left, after_move) in
        [(Allowance::CLUB, [303, 296], [303, 299]), (Allowance::FAMILY, [10, 6], [10, 10])]
    {
        for aside in [PlayAction::NewGame.into(), link("board=9x9")] {
            let mut state = timed(allowance, None);
            play(&mut state, "b2");
            at(&mut state, 4, aside);
            at(&mut state, 50, PlayAction::BackToGame);
            assert_eq!(seconds_left(&state), left);
            play(&mut state, "a1");
            assert_eq!(seconds_left(&state), after_move);
        }
    }
}

#[test]
fn a_choice_in_swap2_is_a_turn_on_the_clock() {
    for (allowance, left) in [(Allowance::CLUB, [309, 294]), (Allowance::FAMILY, [10, 10])] {
        for side in [Some(noughts_rules::Player::X), Some(noughts_rules::Player::O), None] {
            let mut state = timed(allowance, None);
            state.apply(Action::Configure(Settings { swap2: true, ..state.library().settings() }));
            state.apply(PlayAction::ChangeBoard(Ruleset::GOMOKU));
            play(&mut state, "h8 a1 i8");
            at(&mut state, 9, PlayAction::ChooseSide(side));
            assert_eq!(seconds_left(&state), left);
        }
    }
}

#[test]
fn resume_starts_the_clock_in_a_new_tab() {
    let mut tab = Browser::default().tab();
    choosing(Allowance::FAMILY, None).into_iter().for_each(|action| tab.send(action));
    tab.play("b2");
    tab.send(PlayAction::Pause(true));
    let mut other = tab.browser.tab();
    other.send(Action::Visible(true));
    other.send(PlayAction::Pause(false));
    (0..10).for_each(|_| other.send(Action::TimeUp));
    assert_eq!(score(&other.state), [1, 0, 0]);
}
