//! Games by link from before there were rooms: stored, or in a link that is still on its way.

use crate::common::*;
use noughts_rules::{Player, Refusal};
use noughts_state::{Alert, OldLink, saving::Storage, screens::play::PlayAction};
use noughts_testkit::game;
use serde_json::{Value, json};

const ANN: &str = "a11";
const BOB: &str = "b0b";

fn released_link(gid: &str, by: &str, to: &str, side: &str, moves: &str) -> String {
    let moves = moves.replace(' ', "");
    format!(
        "gid={gid}&side={side}&by={by}&to={to}&name={by}&face=owl&board=3x3&win=3&moves={moves}&end=1"
    )
}

/// A game as version 2 stored it on the device of `own`. Ann is X.
fn stored_game(own: &str, gid: &str, moves: &str, date: u64) -> Value {
    let person = |id: &str, token: &str| json!({"id": id, "token": token, "name": token, "number": 1, "face": "fox"});
    let seat = |token: &str| match token == own {
        true => json!({"person": person("1", token)}),
        false => json!({"friend": person(token, token)}),
    };
    let mover =
        |token: &str| if token == own { json!({"here": {"person": "1"}}) } else { json!("link") };
    json!({
        "id": format!("{own}{gid}"), "date": date, "revision": 1, "game": game(moves),
        "seats": {"x": seat(ANN), "o": seat(BOB)}, "first_card": if own == ANN { "x" } else { "o" },
        "movers": [[0, mover(ANN)], [1, mover(BOB)]],
        "finished_in": game(moves).position().outcome().map(|_| 0),
        "is_copy": false, "link": {"id": gid, "sent": null}, "swap2": null,
    })
}

/// A device that has just been upgraded. Ann has won their first game, and `moves` are their second.
fn upgraded(own: &str, moves: &str) -> Tab {
    let browser = Browser::device(u64::from(own == ANN));
    let person = |id: &str, token: &str, number: u32| json!({"id": id, "token": token, "name": token, "number": number, "face": "fox"});
    let people = json!({"first_two": [person("1", own, 1), person("2", "2", 2)], "added": [], "removed": []});
    let current = stored_game(own, "2", moves, 2);
    let tab = json!({"record": current, "paused": false, "pair": ["1", "2"], "waiting_games": [], "waiting_puzzle": null, "mode": "playing"});
    let documents = [
        ("people", people),
        ("game:1", stored_game(own, "1", X_WINS, 1)),
        ("game:2", current),
        ("tab", tab),
    ];
    for (key, document) in documents {
        browser.local.set(&format!("noughts:2:{key}"), &document.to_string());
    }
    browser.tab()
}

fn expect_two_wins_for_ann(ann: &Tab, bob: &Tab) {
    assert_eq!([shown_score(&ann.state), shown_score(&bob.state)], [[2, 0, 0], [0, 0, 2]]);
    for tab in [ann, bob] {
        assert_eq!(listed(&tab.browser.stored()), [X_WINS; 2]);
        assert_eq!(rooms(&tab.state).len(), 1);
    }
}

#[test]
fn a_stored_game_opens_in_a_room_and_is_finished_with_its_score() {
    let (mut ann, mut bob) = (upgraded(ANN, "a1 b1"), upgraded(BOB, "a1 b1"));
    assert_eq!(rooms(&ann.state), ["b0b: Your turn: Classic · 1–0"]);
    ann.reload();
    correspond(&mut ann, &mut bob, "a2 b2 a3");
    expect_two_wins_for_ann(&ann, &bob);
}

#[test]
fn a_link_on_its_way_adds_its_move() {
    let (mut ann, mut bob) = (upgraded(ANN, "a1 b1 a2"), upgraded(BOB, "a1 b1"));
    let on_its_way = released_link("2", ANN, BOB, "x", "a1 b1 a2");
    bob.send(link(&on_its_way));
    bob.send(link(&on_its_way));
    assert_eq!(bob.state.feedback().alerts, [Alert::OldLink(OldLink::Repeated)]);
    ann.send(link(&on_its_way));
    assert_eq!(ann.state.feedback().alerts, [Alert::OldLink(OldLink::Own)]);
    correspond(&mut bob, &mut ann, "b2 a3");
    expect_two_wins_for_ann(&ann, &bob);
    bob.send(link(&on_its_way));
    assert_eq!(bob.state.feedback().alerts, [Alert::OldLink(OldLink::Finished)]);
    assert_eq!(bob.browser.games().len(), 2);
}

#[test]
fn a_last_move_scores_once_whichever_kind_of_link_brings_it() {
    for is_released in [true, false] {
        let (mut ann, mut bob) = (upgraded(ANN, X_WINS), upgraded(BOB, "a1 b1 a2 b2"));
        assert_eq!(steps(&ann.state)[0], "Send your move");
        bob.send(link(&if is_released {
            released_link("2", ANN, BOB, "x", X_WINS)
        } else {
            letter(&mut ann)
        }));
        expect_two_wins_for_ann(&ann, &bob);
        take_step(&mut bob, "Play again");
        correspond(&mut bob, &mut ann, "b2");
        assert_eq!((shown_score(&ann.state), rooms(&ann.state).len()), ([2, 0, 0], 1));
    }
}

#[test]
fn two_who_invite_each_other_at_once_end_in_one_room() {
    let (mut ann, mut bob) = (upgraded(ANN, "a1 b1"), upgraded(BOB, "a1 b1"));
    let (to_bob, to_ann) = (letter(&mut ann), letter(&mut bob));
    ann.send(link(&to_ann));
    bob.send(link(&to_bob));
    correspond(&mut ann, &mut bob, "a2 b2 a3");
    expect_two_wins_for_ann(&ann, &bob);
}

#[test]
fn of_two_invitations_the_one_with_a_result_or_a_later_move_is_kept() {
    let o_wins = "a1 b1 a2 b2 c3 b3";
    let (mut ann, mut bob) = (upgraded(ANN, o_wins), upgraded(BOB, o_wins));
    take_step(&mut ann, "Play again");
    take_step(&mut bob, "Play again");
    correspond(&mut bob, &mut ann, "b2 a1");

    let (mut ann, mut bob) = (upgraded(ANN, "a1 b1"), upgraded(BOB, "a1 b1"));
    ann.play("a2");
    bob.send(PlayAction::Resign(Player::O));
    let (to_bob, to_ann) = (letter(&mut ann), letter(&mut bob));
    ann.send(link(&to_ann));
    bob.send(link(&to_bob));
    assert_eq!([shown_score(&ann.state), shown_score(&bob.state)], [[2, 0, 0], [0, 0, 2]]);
}

#[test]
fn a_rematch_on_its_way_keeps_the_score() {
    let (mut ann, mut bob) = (upgraded(ANN, "a1"), upgraded(BOB, X_WINS));
    bob.send(link(&released_link("3", ANN, BOB, "x", "b2")));
    assert_eq!(rooms(&bob.state), ["a11: Your turn: Classic · 0–2"]);
    bob.play("c3");
    deliver(&mut bob, &mut ann);
    assert_eq!(ann.state.game(), &game("b2 c3"));
    assert_eq!(rooms(&ann.state).len(), 2, "her unfinished game keeps its own room");
}

#[test]
fn a_first_link_makes_a_room_that_its_sender_can_join() {
    let (mut ann, mut bob) = (device(1), device(2));
    bob.send(link("gid=5f3a&side=x&by=9a45&name=Ann&face=fox&board=3x3&win=3&moves=a1&end=1"));
    assert_eq!(cards(&bob.state), ["You", "Ann"]);
    correspond(&mut bob, &mut ann, "b1 a2 b2 a3");
    assert_eq!((headline(&ann.state), shown_score(&ann.state)), ("Ann wins!".into(), [1, 0, 0]));
}

#[test]
fn a_link_cut_off_anywhere_is_refused() {
    let (mut bob, text) = (device(2), released_link("2", ANN, BOB, "x", "a1 b1 a2"));
    for length in "gid=2".len()..text.len() {
        bob.send(link(&text[..length]));
        let is_cut = matches!(&bob.state.feedback().alerts[..], [Alert::BadLink(cause)] if *cause.refusal() == Refusal::CutOff);
        assert!(is_cut && rooms(&bob.state).is_empty(), "{}", &text[..length]);
    }
}
