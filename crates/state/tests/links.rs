//! Plain links, which hold a position and say nothing of who sent it.

use crate::common::*;
use noughts_state::{Alert, OldLink, State, screens::play::PlayAction};
use noughts_testkit::{game, random_game};

#[test]
fn a_plain_first_move_belongs_to_whoever_was_to_start() {
    let mut state = State::new(0);
    play(&mut state, X_WINS);
    state.apply(PlayAction::NewGame);
    for (text, answer) in [("c1", "b1"), ("c1 b1 c2", "b2")] {
        open(&mut state, text);
        play(&mut state, answer);
    }
    open(&mut state, "c1 b1 c2 b2 c3");
    assert_eq!(score(&state), [1, 0, 1]);
}

#[test]
fn a_game_played_by_plain_links_stays_one_game() {
    let mut state = State::new(0);
    play(&mut state, "b2");
    let whole = random_game(game("board=20x20&win=8").ruleset(), 60, 1);
    for moves in 1..=60 {
        open(&mut state, &whole.at(moves).to_string());
    }
    assert_eq!((games(&state).len(), &waiting_game(&state).unwrap().game), (2, &game("b2")));
}

#[test]
fn a_plain_link_continues_the_game_that_it_answers() {
    let mut state = State::new(0);
    for cells in ["b2 a1 c3", "b2"] {
        play(&mut state, cells);
        state.apply(PlayAction::NewGame);
    }
    open(&mut state, "b2 a1 c3 a3");
    assert_eq!(listed(&state), ["b2 a1 c3 a3", "b2"]);
}

#[test]
fn plain_links_score_once_for_the_winner_and_the_loser() {
    let (mut winner, mut loser) = (State::new(1), State::new(2));
    for (moves, name) in X_WINS.split(' ').enumerate() {
        let (mover, other) =
            if moves % 2 == 0 { (&mut winner, &mut loser) } else { (&mut loser, &mut winner) };
        play(mover, name);
        open(other, &mover.game().to_string());
    }
    open(&mut winner, "a1 b1 a2 b2");
    assert_eq!(winner.feedback().alerts, [Alert::OldLink(OldLink::Finished)]);
    play(&mut winner, "a3");
    assert_eq!([score(&winner), score(&loser)], [[1, 0, 0]; 2]);
    assert_eq!([games(&winner).len(), games(&loser).len()], [1, 1]);
}

#[test]
fn a_link_finds_its_game_however_long_ago_that_was_played() {
    let (mut ann, mut bob) = (Browser::device(1).tab(), State::new(2));
    ann.play("a1");
    open(&mut bob, &ann.state.link_text());
    play(&mut bob, "b1");
    ann.send(link("c1 b1 c2 b2"));
    ann.play("c3");
    for _ in 0..60 {
        ann.send(PlayAction::NewGame);
        ann.play(DRAW);
    }
    ann.reload();
    ann.send(link("c1 b1 c2 b2"));
    assert_eq!(ann.state.feedback().alerts, [Alert::OldLink(OldLink::Finished)]);
    ann.send(link(&share(&mut bob)));
    assert_eq!((ann.state.game(), ann.browser.games().len()), (&game("a1 b1"), 62));
}
