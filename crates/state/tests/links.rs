//! Playing by link, between two devices.

use crate::common::*;
use noughts_rules::{Player, Refusal};
use noughts_state::{Action, Alert, Notice, OldLink, State, Unscored, screens::play::PlayAction};
use noughts_testkit::{game, random_game};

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
        assert_eq!((other.game(), &other.feedback().alerts[..]), (mover.game(), &[][..]));
        (mover, other) = (other, mover);
    }
    links
}

fn name(state: &State, side: Player) -> String {
    cards(state)[state.play().record().lineup.card(side) as usize].clone()
}

#[test]
fn both_name_the_same_winner_and_score_it_once_rematches_included() {
    let (mut ann, mut bob) = friends();
    correspond(&mut ann, &mut bob, X_WINS);
    assert_eq!((score(&ann), score(&bob)), ([1, 0, 0], [0, 0, 1]));
    assert_eq!([name(&ann, Player::X), name(&bob, Player::X)], ["Ann & moves=c3 #1"; 2]);

    ann.apply(PlayAction::NewGame);
    bob.apply(PlayAction::NewGame);
    assert!(bob.view().board.takes_moves && ann.play().awaits_friend());
    correspond(&mut bob, &mut ann, X_WINS);
    assert_eq!([name(&ann, Player::X), name(&bob, Player::X)], ["Bob"; 2]);

    bob.apply(PlayAction::NewGame);
    open(&mut ann, &share(&mut bob));
    correspond(&mut ann, &mut bob, DRAW);
    assert_eq!([score(&ann), score(&bob)], [[1, 1, 1]; 2]);
    assert_eq!([games(&ann).len(), games(&bob).len()], [3, 3]);
}

#[test]
fn sharing_changes_nothing_until_a_reply_arrives() {
    let (mut ann, mut bob) = friends();
    play(&mut ann, "a1");
    let before = (ann.play().record().clone(), games(&ann));
    open(&mut bob, &share(&mut ann));
    assert_eq!(ann.feedback().notice, Some(Notice::Shared { copied: true, holds_name: true }));
    assert_eq!((ann.play().record().clone(), games(&ann)), before);

    play(&mut ann, "b1 a2 b2 a3");
    play(&mut bob, "c3");
    open(&mut ann, &share(&mut bob));
    assert_eq!(ann.feedback().alerts, [Alert::OldLink(OldLink::Diverged)]);
    assert_eq!(listed(&ann), ["a1 c3", X_WINS]);
    correspond(&mut ann, &mut bob, "a2 c2 a3");
    assert_eq!((score(&ann), score(&bob)), ([1, 0, 0], [0, 0, 1]));
}

#[test]
fn the_receiver_plays_both_sides_only_by_choice_and_the_game_still_waits() {
    let (mut ann, mut bob) = friends();
    correspond(&mut ann, &mut bob, "a1");
    play(&mut bob, "b1 a2");
    assert_eq!((bob.game(), bob.feedback().notice), (&game("a1 b1"), Some(Notice::FriendsTurn)));
    open(&mut ann, &share(&mut bob));
    bob.apply(PlayAction::PlayBothSides);
    play(&mut bob, "c3 b2 c2 b3");
    assert_eq!((bob.play().actor(), score(&bob)), (None, [0, 0, 0]));
    correspond(&mut ann, &mut bob, "a2 b2 a3");
    assert_eq!(score(&bob), [0, 0, 1]);
}

#[test]
fn old_links_say_so_and_change_nothing() {
    let (mut ann, mut bob) = friends();
    let mut links = correspond(&mut ann, &mut bob, "a1 b1 a2 b2");
    let check = |state: &mut State, text: &str, remark| {
        let before = (state.game().clone(), state.library().games().clone());
        open(state, text);
        assert_eq!(state.feedback().alerts, [Alert::OldLink(remark)]);
        assert_eq!((state.game().clone(), state.library().games().clone()), before);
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
        let is_cut = matches!(&bob.feedback().alerts[..], [Alert::BadLink(cause)] if *cause.refusal() == Refusal::CutOff);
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
    assert_eq!(remark(&bob), "Moves that have been sent stand. Redo goes back to the game.");
    play(&mut bob, "a3");
    assert!(
        bob.play().record().unscored == Some(Unscored::Trial) && !bob.link_text().contains("gid=")
    );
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
    assert_eq!(ann.feedback().alerts, [Alert::OldLink(OldLink::Diverged)]);
    for record in games(&ann) {
        ann.apply(PlayAction::Reopen(record.id));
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
        ann.apply(PlayAction::Reopen(games(&ann)[1].id));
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
    third.apply(PlayAction::NewGame);
    correspond(&mut third, &mut ann, "b2");
    assert_eq!(score(&ann), [1, 0, 0]);
}

#[test]
fn two_devices_that_share_a_backup_play_each_other_and_merge_without_doubling() {
    let [mut phone, mut tablet, mut spare] = [1, 2, 3].map(|device| Browser::device(device).tab());
    phone.send(Action::Rename(ONE, "Ann".into()));
    phone.send(Action::Rename(TWO, "Bob".into()));
    tablet.restore(&phone.backup()).unwrap();
    spare.restore(&phone.backup()).unwrap();
    let links = correspond(&mut phone.state, &mut tablet.state, "a1 b1 a2 b2 c3 b3");
    assert_eq!((score(&phone.state), score(&tablet.state)), ([0, 0, 1], [1, 0, 0]));
    assert_eq!([name(&phone.state, Player::O), name(&tablet.state, Player::O)], ["Bob"; 2]);

    tablet.send(Action::CloseDialog);
    spare.send(link(&links[4]));
    spare.play("b3");
    tablet.restore(&spare.backup()).unwrap();
    assert_eq!((score(&tablet.state), tablet.browser.games().len()), ([1, 0, 0], 1));
}

#[test]
fn playing_both_sides_of_a_rematch_is_not_scored_and_a_new_match_can_be_undone() {
    let (mut ann, mut bob) = friends();
    correspond(&mut ann, &mut bob, X_WINS);
    ann.apply(PlayAction::NewGame);
    ann.apply(PlayAction::PlayBothSides);
    play(&mut ann, "a1 b1 a2 b2 c3 b3");
    assert_eq!(score(&ann), [1, 0, 0]);

    bob.apply(PlayAction::NewGame);
    correspond(&mut bob, &mut ann, "b2");
    ann.apply(PlayAction::NewMatch);
    assert_eq!(
        (score(&ann), ann.feedback().notice, ann.game()),
        ([0, 0, 0], Some(Notice::NewMatch), &game("b2"))
    );
    ann.apply(PlayAction::UndoNewMatch);
    assert_eq!(score(&ann), [1, 0, 0]);
}

#[test]
fn a_link_that_comes_back_with_no_move_changes_nothing() {
    let (mut ann, mut bob) = friends();
    correspond(&mut ann, &mut bob, "a1");
    let before = ann.library().games().clone();
    open(&mut ann, &share(&mut bob));
    assert_eq!(
        (&ann.feedback().alerts[..], ann.library().games()),
        (&[Alert::OldLink(OldLink::Repeated)][..], &before)
    );
}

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
    let (mut waiting, mut bob) = (Browser::device(1).tab(), State::new(2));
    waiting.play("a1");
    open(&mut bob, &waiting.state.link_text());
    play(&mut bob, "b1");
    waiting.browser.tab().send(link(&share(&mut bob)));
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
