//! Playing on from a review.

mod common;

use common::{page::*, worker::Worker, *};
use noughts::{
    Outcome, Player,
    state::{Action, Control, PracticeKind, State},
};

fn practising(link: &str, step: usize, kind: PracticeKind) -> State {
    let (mut state, mut worker) = (State::new(0), Worker::new());
    open(&mut state, link);
    for action in [Action::Review, Action::Step(step), Action::Practise(kind)] {
        worker.settle(&mut state, action);
    }
    state
}

#[test]
fn practice_keeps_the_players_mark_and_leaves_a_choice() {
    for moves in [X_WINS, DRAW] {
        for (seats, side) in [("x=best", Player::O), ("o=best", Player::X)] {
            for step in 0..=game(moves).moves().len() {
                let state =
                    practising(&format!("moves={moves}&{seats}"), step, PracticeKind::TryAgain);
                assert_eq!(state.control(side), Control::Here);
                assert!(state.can_play() && state.undo_target().is_none(), "{moves} at {step}");
                assert!(state.game().position().legal_moves().count() > 1, "{moves} at {step}");
            }
        }
    }
}

#[test]
fn a_missed_win_is_played_out() {
    let state = practising("b2 b1 b3 a1 c1 a3 a2 c2 c3", 3, PracticeKind::ShowWhy);
    assert_eq!(state.game().position().outcome(), Some(Outcome::Won(Player::X)));
}

#[test]
fn share_gives_what_is_on_screen() {
    let mut state = practising(X_WINS, 2, PracticeKind::TryAgain);
    Worker::new().settle(&mut state, Action::Play(cell("b2")));
    assert_eq!(state.link_text(), format!("{}&x=best", state.game()));
    state.apply(Action::Back);
    assert_eq!(state.link_text(), "board=3x3&win=3&moves=a1b1");
}
