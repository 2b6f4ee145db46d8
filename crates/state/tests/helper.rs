//! The helper's second chances.

use crate::common::*;
use noughts_state::{Action, State};

/// Both people have the helper.
fn at(link: &str) -> State {
    let mut state = State::new(1);
    open(&mut state, link);
    [ONE, TWO].into_iter().for_each(|id| state.apply(Action::SetHelper(id, true)));
    state
}

fn glowing(state: &State) -> String {
    let cells = state.game().ruleset().points().zip(state.view().board.cells);
    let names: Vec<_> =
        cells.filter(|(_, look)| look.glowing).map(|(point, _)| point.to_string()).collect();
    names.join(" ")
}

#[test]
fn an_oversight_is_held_back_and_the_better_squares_glow() {
    const WIN: &str = "Wait! You can win on the star.";
    const LOSS: &str = "Careful! That move could lose. A star is safer.";
    for (link, tried, better, words) in [
        ("moves=a1b1a2b2", "b3", "a3", WIN),
        ("moves=a1b2a2", "c3", "a3", LOSS),
        ("rule=gravity&moves=a1g1b1g2c1", "g6", "d1", LOSS),
        ("rule=misere&moves=a1b3a2c2", "a3", "b1 c1 b2 c3", LOSS),
        ("board=15x15&moves=h8g8i8a1j8a3k8", "a5", "l8", LOSS),
    ] {
        let mut state = at(link);
        let moves = state.game().moves().len();
        play(&mut state, tried);
        assert_eq!(
            (state.game().moves().len(), glowing(&state), remark(&state)),
            (moves, better.into(), words.into())
        );
        play(&mut state, &better[..2]);
        assert_eq!((state.game().moves().len(), glowing(&state)), (moves + 1, String::new()));
    }
}

#[test]
fn the_player_may_insist() {
    let mut state = at("moves=a1b2a2");
    play(&mut state, "c3 c1");
    assert_eq!(state.game().moves().len(), 3);
    let mut by_button = state.clone();
    press(&mut by_button, "Play it anyway");
    play(&mut state, "c1");
    assert_eq!([listed(&state), listed(&by_button)], [["a1 b2 a2 c1"]; 2]);
}

#[test]
fn it_is_silent_for_a_good_move_a_lost_cause_and_anyone_else() {
    let mut without = at("moves=a1b2a2");
    without.apply(Action::SetHelper(TWO, false));
    for (mut state, tried) in
        [(at("moves=b2"), "a2"), (at("moves=a1b1b2c3a3"), "c2"), (without, "c3")]
    {
        let moves = state.game().moves().len();
        play(&mut state, tried);
        assert_eq!(state.game().moves().len(), moves + 1, "{tried}");
    }
}

#[test]
fn it_survives_a_reload_and_a_backup() {
    let (mut tab, mut elsewhere) = (Browser::default().tab(), Browser::device(2).tab());
    tab.send(Action::SetHelper(TWO, true));
    tab.reload();
    elsewhere.restore(&tab.backup()).unwrap();
    assert_eq!(
        [ONE, TWO].map(|id| elsewhere.state.library().people().has_helper(id)),
        [false, true]
    );
}
