//! Playing by link, between two devices.

use crate::common::{page::*, storage::Memory};
use noughts_rules::{Player, Refusal};
use noughts_state::{Action, Alert, Entrant, Notice, OldLink, State};
use noughts_testkit::*;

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
fn a_move_that_has_been_sent_stands() {
    let (mut ann, mut bob) = friends();
    correspond(&mut ann, &mut bob, "a1 b2 a2");
    play(&mut bob, "c2");
    bob.apply(Action::Undo);
    correspond(&mut bob, &mut ann, "c3");
    bob.apply(Action::Undo);
    assert!(bob.is_looking_back());
    play(&mut bob, "a3");
    assert!(bob.tab.record.is_copy && !bob.link_text().contains("gid="));
    correspond(&mut ann, &mut bob, "a3");
    assert_eq!((score(&ann), score(&bob)), ([1, 0, 0], [0, 0, 1]));
}

#[test]
fn a_move_that_comes_two_ways_keeps_both_games_and_scores_once() {
    let (mut ann, mut bob) = friends();
    correspond(&mut ann, &mut bob, "a1 b1 a2");
    for name in ["b2", "c2"] {
        let mut device = bob.clone();
        play(&mut device, name);
        open(&mut ann, &share(&mut device));
    }
    assert_eq!(ann.alerts, [Alert::OldLink(OldLink::Diverged)]);
    for record in games(&ann) {
        ann.apply(Action::Reopen(record.id));
        play(&mut ann, "a3");
    }
    assert_eq!((score(&ann), games(&ann).len()), ([1, 0, 0], 2));
}

#[test]
fn two_friends_who_answer_one_link_each_have_their_own_game_and_score() {
    for cats_move in ["b1", "c1"] {
        let ((mut ann, mut bob), mut cat) = (friends(), State::new(3));
        open(&mut cat, &correspond(&mut ann, &mut bob, "a1")[0]);
        correspond(&mut bob, &mut ann, "b1 a2 b2 c3 b3");
        correspond(&mut cat, &mut ann, &format!("{cats_move} a2 c2 a3"));
        assert_eq!((score(&ann), score(&cat)), ([1, 0, 0], [0, 0, 1]));
        ann.apply(Action::Reopen(games(&ann)[1].id));
        assert_eq!((score(&ann), name(&ann, Player::O)), ([0, 0, 1], "Bob".into()));
    }
}

#[test]
fn a_friend_who_changes_device_keeps_their_score() {
    let (mut ann, mut bob) = friends();
    let links = correspond(&mut ann, &mut bob, "a1 b1 a2");
    let mut second = State::new(3);
    open(&mut second, &links[2]);
    second.apply(Action::Rename(ONE, "Bob".into()));
    let links = correspond(&mut second, &mut ann, "b2 a3");
    let mut third = State::new(4);
    third.apply(Action::Rename(ONE, "Bob".into()));
    open(&mut third, &links[1]);
    third.apply(Action::NewGame);
    correspond(&mut third, &mut ann, "b2");
    assert_eq!(score(&ann), [1, 0, 0]);
}

#[test]
fn two_devices_that_share_a_backup_play_each_other_and_merge_without_doubling() {
    let (mut phone, mut tablet) = (State::new(1), State::new(2));
    phone.apply(Action::Rename(ONE, "Ann".into()));
    phone.apply(Action::Rename(TWO, "Bob".into()));
    tablet.apply(Action::Restore(phone.backup()));
    let mut spare = State::new(3);
    spare.apply(Action::Restore(phone.backup()));
    let links = correspond(&mut phone, &mut tablet, "a1 b1 a2 b2 c3 b3");
    assert_eq!((score(&phone), score(&tablet)), ([0, 0, 1], [1, 0, 0]));
    assert_eq!([name(&phone, Player::O), name(&tablet, Player::O)], ["Bob"; 2]);

    open(&mut spare, &links[4]);
    play(&mut spare, "b3");
    tablet.apply(Action::Restore(spare.backup()));
    assert_eq!((score(&tablet), games(&tablet).len()), ([1, 0, 0], 1));
}

#[test]
fn playing_both_sides_of_a_rematch_is_not_scored_and_a_new_match_can_be_undone() {
    let (mut ann, mut bob) = friends();
    correspond(&mut ann, &mut bob, X_WINS);
    ann.apply(Action::NewGame);
    ann.apply(Action::PlayBothSides);
    play(&mut ann, "a1 b1 a2 b2 c3 b3");
    assert_eq!(score(&ann), [1, 0, 0]);

    bob.apply(Action::NewGame);
    correspond(&mut bob, &mut ann, "b2");
    ann.apply(Action::NewMatch);
    assert_eq!(
        (score(&ann), ann.notice, ann.game()),
        ([0, 0, 0], Some(Notice::NewMatch), &game("b2"))
    );
    ann.apply(Action::UndoNewMatch);
    assert_eq!(score(&ann), [1, 0, 0]);
}

#[test]
fn a_link_that_comes_back_with_no_move_changes_nothing() {
    let (mut ann, mut bob) = friends();
    correspond(&mut ann, &mut bob, "a1");
    let before = ann.history.clone();
    open(&mut ann, &share(&mut bob));
    assert_eq!(
        (&ann.alerts[..], &ann.history),
        (&[Alert::OldLink(OldLink::Repeated)][..], &before)
    );
}

#[test]
fn a_plain_first_move_belongs_to_whoever_was_to_start() {
    let mut state = State::new(0);
    play(&mut state, X_WINS);
    state.apply(Action::NewGame);
    for (text, answer) in [("c1", "b1"), ("c1 b1 c2", "b2")] {
        open(&mut state, text);
        play(&mut state, answer);
    }
    open(&mut state, "c1 b1 c2 b2 c3");
    assert_eq!(score(&state), [1, 0, 1]);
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
