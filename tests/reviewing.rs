//! Playing on from a review.

mod common;

use common::{page::*, worker::Worker, *};
use noughts::{
    Outcome, Player,
    rules::Seat,
    state::{Action, Branch, State},
};

fn branched(link: &str, step: usize, branch: Branch) -> State {
    let (mut state, mut worker) = (State::new(0), Worker::new());
    open(&mut state, link);
    for action in [Action::Review, Action::Step(step), Action::Branch(branch)] {
        worker.settle(&mut state, action);
    }
    state
}

#[test]
fn practice_keeps_the_players_mark_and_leaves_a_choice() {
    for moves in [X_WINS, DRAW] {
        for (seats, side) in [("x=best", Player::O), ("o=best", Player::X)] {
            for step in 0..=game(moves).moves().len() {
                let state = branched(&format!("moves={moves}&{seats}"), step, Branch::Retry);
                assert_eq!(state.round().seat(side), Seat::Human);
                assert!(state.can_play() && state.undo_target().is_none(), "{moves} at {step}");
                assert!(state.game().position().legal_moves().count() > 1, "{moves} at {step}");
            }
        }
    }
}

#[test]
fn a_missed_win_is_played_out() {
    let state = branched("b2 b1 b3 a1 c1 a3 a2 c2 c3", 3, Branch::Punishment);
    assert_eq!(state.round().outcome(), Some(Outcome::Won(Player::X)));
}
