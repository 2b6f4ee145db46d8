//! Rooms whose messages go as links.

use crate::common::*;
use noughts_rules::{Game, Player, Refusal, Ruleset};
use noughts_state::{
    Action, Alert, Card, Destination, Dialog, Face, Notice, OldLink, Reaction, Rejection, Seat,
    Way,
    past_games::PastGamesAction,
    saving::Storage,
    screens::{far_away::RoomAction, play::PlayAction},
};
use noughts_testkit::{game, random_game};

fn inviter(name: &str) -> Tab {
    let mut ann = device(1);
    ann.send(RoomAction::Invite(Way::Link, profile(name, Face::Fox)));
    ann
}

fn friends() -> (Tab, Tab) {
    (inviter("Ann & moves=c3 #1"), device(2))
}

fn faces(tab: &Tab) -> [Face; 2] {
    tab.state.view().cards.unwrap().map(|card| match card.seat {
        Seat::Person(person) | Seat::Friend(person) => person.face,
        Seat::Computer(_) => panic!("a room has no computer"),
    })
}

/// Opens a link that must be refused, and must leave all that is stored as it was.
fn expect_refusal(tab: &mut Tab, text: &str, cause: Rejection) {
    let before = tab.browser.database.rows.borrow().clone();
    tab.send(link(text));
    assert_eq!(tab.state.feedback().alerts, [Alert::BadRoomLink(cause)], "{text}");
    assert_eq!(*tab.browser.database.rows.borrow(), before);
}

#[test]
fn a_game_and_its_rematch_score_alike_and_ask_nothing_of_the_relay() {
    let (mut ann, mut bob) = friends();
    correspond(&mut ann, &mut bob, X_WINS);
    assert_eq!(headline(&bob.state), "Ann & moves=c3 #1 wins!");
    take_step(&mut bob, "Play again");
    correspond(&mut bob, &mut ann, DRAW);
    assert_eq!([shown_score(&ann.state), shown_score(&bob.state)], [[1, 1, 0], [0, 1, 1]]);
    for tab in [&ann, &bob] {
        assert_eq!(listed(&tab.browser.stored()), [DRAW, X_WINS]);
        assert_eq!((tab.state.subscription(), tab.state.post()), (None, None));
    }
}

#[test]
fn the_sender_waits_and_can_always_send_again() {
    let (mut ann, mut bob) = friends();
    assert_eq!(steps(&ann.state), [""; 0]);
    ann.play("a1 b1");
    assert_eq!(
        (ann.state.game(), remark(&ann.state)),
        (&game("a1"), "It is your friend’s turn.".into())
    );
    ann.send(RoomAction::Sending);
    assert_eq!(steps(&ann.state), ["Send your move"], "a share that is cancelled is not sent");
    let text = letter(&mut ann);
    assert_eq!(steps(&ann.state), ["Send it again"]);
    assert_eq!(letter(&mut ann), text);
    bob.send(link(&text));
    assert_eq!((bob.state.dialog(), steps(&bob.state)), (None, vec!["Add your name".into()]));
    assert!(bob.state.view().board.takes_moves && !bob.state.view().available.hint);
}

#[test]
fn a_link_has_words_and_stays_short_however_long_the_room_goes_on() {
    let (mut ann, mut bob) = (device(1), device(2));
    ann.send(PlayAction::ChangeBoard(game("rule=gravity").ruleset()));
    ann.send(RoomAction::Invite(Way::Link, profile(&"𠀋".repeat(24), Face::Fox)));
    ann.play("d1");
    assert_eq!(english(&ann.state.letter().unwrap().words), "Your turn in Gravity");
    let mut links = vec![deliver(&mut ann, &mut bob)];
    bob.send(PlayAction::ChangeBoard(game("board=20x20&win=8").ruleset()));
    links.push(deliver(&mut bob, &mut ann));
    let long = random_game(bob.state.game().ruleset(), 200, 1);
    let cells: Vec<String> = long.moves().iter().map(ToString::to_string).collect();
    links.extend(correspond(&mut ann, &mut bob, &cells.join(" ")));
    assert!(links.iter().all(|link| link.len() < 400), "which leaves 100 for the address");
}

#[test]
fn a_move_can_be_undone_only_until_it_may_have_gone() {
    let (mut ann, mut bob) = friends();
    ann.play("c3");
    ann.send(RoomAction::React(Reaction::Oops));
    ann.send(Action::Undo);
    assert_eq!(ann.browser.games(), []);
    correspond(&mut ann, &mut bob, "a1 b1");
    ann.send(Action::Undo);
    ann.play("a2");
    ann.send(RoomAction::Sending);
    ann.send(Action::Undo);
    deliver(&mut ann, &mut bob);
    assert_eq!([ann.state.game(), bob.state.game()], [&game("a1 b1 a2"); 2]);
}

#[test]
fn the_loser_sees_a_result_that_comes_with_the_rematch() {
    let (mut ann, mut bob) = friends();
    correspond(&mut ann, &mut bob, "a1 b1 a2 b2");
    ann.play("a3");
    take_step(&mut ann, "Play again");
    assert_eq!(steps(&ann.state), ["Send your move"]);
    deliver(&mut ann, &mut bob);
    bob.reload();
    assert_eq!((bob.state.game(), shown_score(&bob.state)), (&game(X_WINS), [0, 0, 1]));
    take_step(&mut bob, "Play again");
    correspond(&mut bob, &mut ann, "b2");
    assert_eq!(shown_score(&ann.state), [1, 0, 0]);
}

#[test]
fn both_press_play_again_and_there_is_one_rematch() {
    let (mut ann, mut bob) = friends();
    correspond(&mut ann, &mut bob, X_WINS);
    take_step(&mut ann, "Play again");
    take_step(&mut bob, "Play again");
    bob.play("b2");
    let crossing = letter(&mut ann);
    deliver(&mut bob, &mut ann);
    bob.send(link(&crossing));
    correspond(&mut ann, &mut bob, "a1");
    assert_eq!(
        [listed(&ann.browser.stored()), listed(&bob.browser.stored())],
        [["b2 a1", X_WINS]; 2]
    );
}

#[test]
fn the_match_is_the_same_on_both_devices() {
    let (mut ann, mut bob) = (device(1), device(2));
    ann.send(PlayAction::PlayTo(Some(3)));
    ann.send(RoomAction::Invite(Way::Link, profile("Ann", Face::Fox)));
    for _ in 0..2 {
        correspond(&mut ann, &mut bob, X_WINS);
        take_step(&mut bob, "Play again");
        correspond(&mut bob, &mut ann, DRAW);
        take_step(&mut ann, "Play again");
    }
    correspond(&mut ann, &mut bob, X_WINS);
    assert_eq!([headline(&ann.state), headline(&bob.state)], ["Ann wins the match!"; 2]);
    take_step(&mut bob, "Play again");
    correspond(&mut bob, &mut ann, "b2");
    let shown = ann.state.match_view();
    assert_eq!((shown_score(&ann.state), shown.first_to), ([0, 0, 0], Some(3)));
    assert_eq!(english(&shown.all_time), "In all matches: 3–0, and 2 draws.");
}

#[test]
fn two_friends_with_no_names_have_their_own_scores_and_are_told_apart() {
    let (mut ann, mut bob, mut cat) = (inviter(""), device(2), device(3));
    correspond(&mut ann, &mut bob, X_WINS);
    let with_bob = faces(&ann);
    ann.send(RoomAction::Invite(Way::Link, profile("", Face::Fox)));
    correspond(&mut ann, &mut cat, "b2");
    assert_eq!(
        rooms(&ann.state),
        ["Friend 2: Their turn: Classic · 0–0", "Your friend: You won: Classic · 1–0"]
    );
    assert_ne!(faces(&ann), with_bob);
    for (mut theirs, ours) in [(faces(&bob), with_bob), (faces(&cat), faces(&ann))] {
        theirs.reverse();
        assert_eq!(theirs, ours);
    }
}

#[test]
fn a_new_name_or_face_keeps_the_score_and_no_two_faces_are_the_same() {
    let (mut ann, mut bob) = friends();
    correspond(&mut ann, &mut bob, X_WINS);
    assert_eq!(bob.state.view().cards.unwrap()[0].opens, Some(Dialog::Profile));
    bob.send(RoomAction::Introduce(profile("<b>Bob\u{202e}\n</b>", Face::Fox)));
    deliver(&mut bob, &mut ann);
    assert_eq!(
        (cards(&ann.state)[1].as_str(), shown_score(&ann.state)),
        ("<b>Bob </b>", [1, 0, 0])
    );
    assert_eq!([faces(&ann), faces(&bob)], [[Face::Fox, Face::Owl], [Face::Owl, Face::Fox]]);
}

#[test]
fn old_and_own_links_say_so_and_change_nothing() {
    let (mut ann, mut bob) = friends();
    let links = correspond(&mut ann, &mut bob, "a1 b1 a2 b2");
    for old in [&links[1], &links[3]] {
        let before = ann.browser.database.rows.borrow().clone();
        ann.send(link(old));
        assert_eq!(ann.state.feedback().alerts, [Alert::OldLink(OldLink::Repeated)]);
        assert_eq!(*ann.browser.database.rows.borrow(), before);
    }
    expect_refusal(&mut ann, &links[0], Rejection::Own);
    assert_eq!(ann.state.game(), &game("a1 b1 a2 b2"));
}

#[test]
fn a_link_that_is_cut_altered_padded_or_from_another_room_is_refused() {
    let (mut ann, mut bob) = friends();
    correspond(&mut ann, &mut bob, "a1 b1");
    ann.play("a2");
    let text = letter(&mut ann);
    let (start, end) = (text.find('.').unwrap() + 1, text.len() - ".v1".len());
    for length in "moves-in-room=".len()..text.len() {
        expect_refusal(&mut bob, &text[..length], Rejection::Damaged);
    }
    for at in start..end {
        let other = if &text[at..=at] == "A" { "B" } else { "A" };
        expect_refusal(
            &mut bob,
            &[&text[..at], other, &text[at + 1..]].concat(),
            Rejection::Damaged,
        );
    }
    expect_refusal(
        &mut bob,
        &[&text[..end], &"A".repeat(100_000), ".v1"].concat(),
        Rejection::Damaged,
    );
    let (mut cat, mut dan) = (inviter("Cat"), device(4));
    let other = correspond(&mut cat, &mut dan, "a1 b1 c3").pop().unwrap();
    expect_refusal(&mut bob, &other, Rejection::NotOurs);
    expect_refusal(
        &mut bob,
        &[&text[..start], other.split_once('.').unwrap().1].concat(),
        Rejection::Damaged,
    );
}

#[test]
fn a_message_as_people_paste_it_opens() {
    let wrappings: [fn(&str) -> String; 4] = [
        |link| format!("Your turn in Classic\r\nhttps://a.org/n/?x=1#{link}\r\n"),
        |link| format!("\u{feff}[10:02] Ann: see <https://a.org/#{link}>."),
        |link| format!("_https://a.org/#{link}_."),
        |link| link.replace('=', "%3D"),
    ];
    for wrap in wrappings {
        let (mut ann, mut bob) = friends();
        ann.play("a1");
        bob.send(Action::EditDraft(wrap(&letter(&mut ann))));
        bob.send(Destination::Draft(0));
        assert_eq!((bob.state.game(), bob.state.draft()), (&game("a1"), ""));
    }
}

#[test]
fn a_third_device_is_told_and_disturbs_nobody() {
    let ((mut ann, mut bob), mut cat) = (friends(), device(3));
    let links = correspond(&mut ann, &mut bob, "a1 b1 a2");
    cat.send(link(&links[0]));
    cat.play("c3");
    expect_refusal(&mut ann, &letter(&mut cat), Rejection::Latecomer(None));
    cat.send(link(&links[2]));
    assert_eq!(cat.state.feedback().alerts, [Alert::BadRoomLink(Rejection::Taken)]);
    assert!(rooms(&cat.state).is_empty() && cat.state.far_away().is_none());
    expect_refusal(&mut device(4), &links[2], Rejection::NotOurs);
    correspond(&mut bob, &mut ann, "b2 a3");
}

#[test]
fn leaving_forgets_the_secret_everywhere_and_keeps_the_games() {
    let (mut ann, mut bob) = friends();
    let links = correspond(&mut ann, &mut bob, X_WINS);
    let secret = &links[0]["moves-in-room=".len()..links[0].find('.').unwrap()];
    let holds_secret = |tab: &Tab| {
        let stores = [&tab.browser.local, &tab.session].map(|store| store.items.borrow().clone());
        format!("{stores:?} {:?}", tab.browser.database.rows.borrow()).contains(secret)
    };
    assert!(holds_secret(&bob) && !bob.backup().contains(secret) && !links[2].contains(secret));
    let mut second = bob.browser.tab();
    bob.send(RoomAction::Leave(room_id(&bob)));
    second.hear();
    assert!(!holds_secret(&bob) && !holds_secret(&second) && second.state.far_away().is_none());
    assert_eq!((rooms(&bob.state).len(), listed(&bob.browser.stored())), (0, vec![X_WINS.into()]));
    expect_refusal(&mut bob, &links[0], Rejection::Taken);
}

#[test]
fn only_the_tab_last_opened_writes_so_a_list_never_forks() {
    let (mut ann, mut bob) = friends();
    correspond(&mut ann, &mut bob, "a1");
    let mut second = bob.duplicate();
    second.play("b1");
    bob.play("c3");
    assert_eq!(remark(&bob.state), "This game is open in another tab.");
    take_step(&mut bob, "Play here");
    deliver(&mut bob, &mut ann);
    assert_eq!(ann.state.game(), &game("a1 b1"));
    ann.play("a2");
    deliver(&mut ann, &mut bob);
    second.send(Action::Visible(true));
    correspond(&mut second, &mut ann, "b2 a3");
}

#[test]
fn a_device_that_has_lost_a_move_is_found_out() {
    let (mut ann, mut bob) = friends();
    correspond(&mut ann, &mut bob, "a1");
    let earlier = bob.browser.database.rows.borrow().clone();
    correspond(&mut bob, &mut ann, "b1");
    bob.browser.database.rows.replace(earlier);
    bob.reload();
    bob.play("c3");
    expect_refusal(&mut ann, &letter(&mut bob), Rejection::OutOfStep);
    ann.play("a2");
    expect_refusal(&mut bob, &letter(&mut ann), Rejection::OutOfStep);
}

#[test]
fn a_restored_room_keeps_its_games_and_score_and_needs_a_new_invitation() {
    let (mut ann, mut bob) = friends();
    correspond(&mut ann, &mut bob, X_WINS);
    take_step(&mut bob, "Play again");
    correspond(&mut bob, &mut ann, "a1 b1 a2");
    let (backup, mut new_phone) = (ann.backup(), device(3));
    ann.restore(&backup).unwrap();
    assert!(ann.state.view().board.takes_moves, "it is still in use where it was made");
    (0..2).for_each(|_| _ = new_phone.restore(&backup).unwrap());
    reopen_latest_room(&mut new_phone);
    assert_eq!(steps(&new_phone.state), ["New invitation"]);
    new_phone.play("c3");
    new_phone.send(RoomAction::InviteAgain(Way::Link));
    correspond(&mut new_phone, &mut bob, "b2 a3");
    assert_eq!([shown_score(&new_phone.state), shown_score(&bob.state)], [[1, 0, 1]; 2]);
    assert_eq!(listed(&new_phone.browser.stored()), [X_WINS; 2]);
    assert_eq!(rooms(&new_phone.state).len(), 1);
}

#[test]
fn a_game_that_both_have_moved_in_is_left_only_by_resigning() {
    let (mut ann, mut bob) = friends();
    correspond(&mut ann, &mut bob, "a1 b1");
    ann.send(PlayAction::ChangeBoard(Ruleset::GOMOKU));
    assert_eq!((ann.state.dialog(), ann.state.game()), (Some(Dialog::LeaveGame), &game("a1 b1")));
    ann.send(PlayAction::ResignAndStartAgain(Player::X));
    assert_eq!(steps(&ann.state), ["Tell your friend"]);
    deliver(&mut ann, &mut bob);
    assert!(remark(&bob.state).contains("resigned") && headline(&bob.state) == "You win!");
    take_step(&mut bob, "Play again");
    correspond(&mut bob, &mut ann, "h8");
}

#[test]
fn the_game_on_the_device_waits_and_past_games_leads_back_to_the_room() {
    let (mut ann, mut bob) = friends();
    bob.play("c1 c2");
    correspond(&mut ann, &mut bob, "a1");
    bob.send(PlayAction::ChooseOpponent(None));
    assert_eq!(bob.state.game(), &game("c1 c2"));
    bob.pick(PlayAction::Reopen(bob.browser.games()[0].id));
    correspond(&mut bob, &mut ann, "b1 a2 b2 a3");
    let finished = bob.browser.games()[0].clone();
    assert_eq!(finished.lineup.card(Player::O), Card::First);
    bob.pick(PastGamesAction::DeleteGame(finished.id));
    assert_eq!(shown_score(&bob.state), [0, 0, 1], "the friend's score has it too");
}

#[test]
fn share_sends_only_a_position_and_points_to_far_away() {
    let mut tab = device(1);
    tab.play("b2");
    assert_eq!(share(&mut tab.state), "board=3x3&win=3&moves=b2");
    assert_eq!(
        tab.state.feedback().notice,
        Some(Notice::Shared { copied: true, is_of_game: true })
    );
    assert!(remark(&tab.state).ends_with("To take turns with a friend, choose Far away."));
    let mut ann = inviter("Ann");
    ann.play("b2");
    assert_eq!(ann.state.link_text(), "board=3x3&win=3&moves=b2");
}

#[test]
fn a_newer_link_fetches_the_new_release_once_and_is_kept() {
    let (mut tab, text) = (device(1), "moves-in-room=some.thing.else.v2");
    tab.send(link(text));
    assert_eq!(
        (tab.state.link_for_new_release(), &tab.state.feedback().alerts[..]),
        (Some(text), &[][..])
    );
    tab = tab.duplicate();
    expect_refusal(&mut tab, text, Rejection::Newer);
    assert_eq!(tab.state.link_for_new_release(), None);
    assert!(tab.browser.local.keys().iter().all(|key| !key.contains("writer")));
}

/// Links and saves hold events by their places in an enum, so these samples pin those.
#[test]
fn the_samples_of_a_link_and_of_a_saved_room_open() {
    let mut tab = device(1);
    tab.restore(include_str!("fixtures/backup-3.json")).unwrap();
    reopen_latest_room(&mut tab);
    assert_eq!(tab.state.game(), &game("board=15x15&moves=h8a1h9a3"));
    assert_eq!(
        (headline(&tab.state), cards(&tab.state)),
        ("Ann wins!".into(), ["Ann".into(), "Bob".into()])
    );
    let shown = tab.state.match_view();
    assert_eq!(
        (shown.first_to, english(&shown.all_time)),
        (Some(5), "In all matches: 2–0.".into())
    );

    tab.send(link(include_str!("fixtures/invitation.txt")));
    assert_eq!((tab.state.game(), tab.state.match_view().first_to), (&game("b2"), Some(3)));
    assert_eq!(
        (cards(&tab.state)[1].clone(), faces(&tab)),
        ("W".repeat(24), [Face::Fox, Face::Cat])
    );
}

#[test]
fn a_reader_that_knows_no_rooms_refuses_their_links_aloud() {
    let read = include_str!("fixtures/invitation.txt").parse::<Game>();
    assert!(matches!(read.unwrap_err().refusal(), Refusal::UnknownKey(_)));
}
