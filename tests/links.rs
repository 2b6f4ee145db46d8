//! Playing by link, between two devices.

mod common;

use common::{page::*, storage::Memory, *};
use noughts::{
    Player,
    rules::Refusal,
    state::{Action, Alert, Entrant, Notice, OldLink, State},
};

fn friends() -> (State, State) {
    let (mut ann, mut bob) = (State::new(1), State::new(2));
    ann.apply(Action::Rename(ONE, "Ann & moves=c3 #1".into()));
    bob.apply(Action::Rename(ONE, "Bob".into()));
    (ann, bob)
}

/// Each move is made, shared and opened. Returns the links.
fn correspond(first: &mut State, second: &mut State, cells: &str) -> Vec<String> {
    let (mut mover, mut other) = (first, second);
    let mut links = Vec::new();
    for name in cells.split(' ') {
        play(mover, name);
        links.push(share(mover));
        open(other, links.last().unwrap());
        assert_eq!((other.game(), &other.alerts[..]), (mover.game(), &[][..]));
        (mover, other) = (other, mover);
    }
    links
}

fn name(state: &State, side: Player) -> String {
    let (Entrant::Person(person) | Entrant::Friend(person)) = state.entrant(side) else { panic!() };
    person.name().unwrap().to_owned()
}

#[test]
fn both_name_the_same_winner_and_score_it_once_rematches_included() {
    let (mut ann, mut bob) = friends();
    correspond(&mut ann, &mut bob, X_WINS);
    assert_eq!((score(&ann), score(&bob)), ([1, 0, 0], [0, 0, 1]));
    assert_eq!([name(&ann, Player::X), name(&bob, Player::X)], ["Ann & moves=c3 #1"; 2]);

    ann.apply(Action::NewGame);
    bob.apply(Action::NewGame);
    assert!(bob.can_play() && ann.awaits_friend());
    correspond(&mut bob, &mut ann, X_WINS);
    assert_eq!([name(&ann, Player::X), name(&bob, Player::X)], ["Bob"; 2]);

    bob.apply(Action::NewGame);
    open(&mut ann, &share(&mut bob));
    correspond(&mut ann, &mut bob, DRAW);
    assert_eq!([score(&ann), score(&bob)], [[1, 1, 1]; 2]);
    assert_eq!([games(&ann).len(), games(&bob).len()], [3, 3]);
}

#[test]
fn sharing_changes_nothing_until_a_reply_arrives() {
    let (mut ann, mut bob) = friends();
    play(&mut ann, "a1");
    let before = (ann.tab.clone(), ann.history.clone());
    open(&mut bob, &share(&mut ann));
    assert_eq!(ann.notice, Some(Notice::Shared { copied: true, holds_name: true }));
    assert_eq!((ann.tab.clone(), ann.history.clone()), before);

    play(&mut ann, "b1 a2 b2 a3");
    play(&mut bob, "c3");
    open(&mut ann, &share(&mut bob));
    assert_eq!(ann.alerts, [Alert::OldLink(OldLink::Diverged)]);
    assert_eq!(listed(&ann), ["a1 c3", X_WINS]);
    correspond(&mut ann, &mut bob, "a2 c2 a3");
    assert_eq!((score(&ann), score(&bob)), ([1, 0, 0], [0, 0, 1]));
}

#[test]
fn the_receiver_plays_both_sides_only_by_choice_and_the_game_still_waits() {
    let (mut ann, mut bob) = friends();
    correspond(&mut ann, &mut bob, "a1");
    play(&mut bob, "b1 a2");
    assert_eq!((bob.game(), bob.notice), (&game("a1 b1"), Some(Notice::FriendsTurn)));
    open(&mut ann, &share(&mut bob));
    bob.apply(Action::PlayBothSides);
    play(&mut bob, "c3 b2 c2 b3");
    assert_eq!((bob.turn(), score(&bob)), (None, [0, 0, 0]));
    correspond(&mut ann, &mut bob, "a2 b2 a3");
    assert_eq!(score(&bob), [0, 0, 1]);
}

#[test]
fn old_links_say_so_and_change_nothing() {
    let (mut ann, mut bob) = friends();
    let mut links = correspond(&mut ann, &mut bob, "a1 b1 a2 b2");
    let check = |state: &mut State, text: &str, remark| {
        let before = (state.game().clone(), state.history.clone());
        open(state, text);
        assert_eq!(state.alerts, [Alert::OldLink(remark)]);
        assert_eq!((state.game().clone(), state.history.clone()), before);
    };
    check(&mut ann, &links[3], OldLink::Repeated);
    check(&mut ann, &links[1], OldLink::Stale);
    check(&mut ann, &links[0], OldLink::Own);
    links.extend(correspond(&mut ann, &mut bob, "a3"));
    check(&mut ann, &links[3], OldLink::Finished);
    check(&mut bob, &links[4], OldLink::Finished);
    ann.apply(Action::Undo);
    play(&mut ann, "a3");
    assert_eq!((score(&ann), games(&ann).len()), ([1, 0, 0], 1));
}

#[test]
fn a_link_cut_off_anywhere_is_refused() {
    let (mut ann, mut bob) = friends();
    play(&mut ann, "a1 b1 a2");
    let text = share(&mut ann);
    for length in "gid=1".len()..text.len() {
        open(&mut bob, &text[..length]);
        let is_cut = matches!(&bob.alerts[..], [Alert::BadLink(cause)] if *cause.refusal() == Refusal::CutOff);
        assert!(is_cut && games(&bob).is_empty(), "{}", &text[..length]);
    }
}

#[test]
fn a_move_that_is_sent_two_ways_keeps_both_games_and_scores_once() {
    let (mut ann, mut bob) = friends();
    correspond(&mut ann, &mut bob, "a1 b1 a2");
    let replies = ["b2", "c2"].map(|name| {
        play(&mut bob, name);
        let text = share(&mut bob);
        bob.apply(Action::Undo);
        text
    });
    for reply in replies {
        open(&mut ann, &reply);
        play(&mut ann, "a3");
        open(&mut bob, &share(&mut ann));
    }
    assert_eq!([games(&ann).len(), games(&bob).len()], [2, 2]);
    assert_eq!((score(&ann), score(&bob)), ([1, 0, 0], [0, 0, 1]));
}

#[test]
fn undo_looks_back_past_a_friends_move_and_loses_nothing() {
    let (mut ann, mut bob) = friends();
    correspond(&mut ann, &mut bob, "a1 b1 a2 b2");
    repeat(&mut bob, Action::Undo, 4);
    assert_eq!(bob.game().moves(), []);
    correspond(&mut ann, &mut bob, "a3");
    assert_eq!((score(&bob), games(&bob).len()), ([0, 0, 1], 1));
}

#[test]
fn the_tab_that_waits_catches_up_with_one_that_opened_the_reply() {
    let (mut waiting, mut bob) = (Tab::new(&Memory::of_device(1)), State::new(2));
    waiting.play("a1");
    open(&mut bob, &waiting.state.link_text());
    play(&mut bob, "b1");
    Tab::new(&waiting.shared).send(link(&share(&mut bob)));
    waiting.hear();
    assert_eq!(waiting.state.game(), &game("a1 b1"));
}

#[test]
fn a_game_played_by_plain_links_stays_one_game() {
    let mut state = State::new(0);
    play(&mut state, "b2");
    let whole = random_game(game("board=20x20&win=8").ruleset(), 60, 1);
    for moves in 1..=60 {
        open(&mut state, &whole.at(moves).to_string());
    }
    assert_eq!((games(&state).len(), &state.waiting_game().unwrap().game), (2, &game("b2")));
}

#[test]
fn a_plain_link_continues_the_game_that_it_answers() {
    let mut state = State::new(0);
    for cells in ["b2 a1 c3", "b2"] {
        play(&mut state, cells);
        state.apply(Action::NewGame);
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
    assert_eq!(winner.alerts, [Alert::OldLink(OldLink::Finished)]);
    play(&mut winner, "a3");
    assert_eq!([score(&winner), score(&loser)], [[1, 0, 0]; 2]);
    assert_eq!([games(&winner).len(), games(&loser).len()], [1, 1]);
}
