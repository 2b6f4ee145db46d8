//! Rooms whose messages go through the relay.

use crate::common::*;
use noughts_rules::{Player, Ruleset};
use noughts_state::{
    Action, Alert, Allowance, Destination, Dialog, Face, Locale, Reaction, Rejection, Settings,
    TimeControl, Way,
    screens::{
        far_away::{Lines, RelayEvent, RoomAction, Trouble},
        play::PlayAction,
    },
};
use noughts_testkit::{cell, game};

const HOUR_MS: u64 = 3_600_000;

/// Lets the time pass until the page's alarm, and returns how long that was, in seconds.
fn wait_for_alarm(tab: &mut Tab) -> u64 {
    let waited = tab.browser.pass_time_until(tab.state.alarm().unwrap());
    tab.send(Action::TimeUp);
    waited / 1000
}

fn fail_to_post(tab: &mut Tab, trouble: Trouble) {
    tab.send(relayed(RelayEvent::Posted(tab.state.post().unwrap(), Err(trouble))));
}

#[test]
fn nothing_is_asked_of_the_relay_before_join_or_after_the_room_is_closed() {
    let (mut relay, mut ann, mut bob) = (Relay::default(), device(1), device(2));
    ann.send(Action::Show(Dialog::FarAway));
    assert_eq!(ann.state.subscription(), None);
    ann.send(RoomAction::Invite(Way::Live, profile("Ann", Face::Cat)));
    deliver(&mut ann, &mut bob);
    bob.reload();
    assert_eq!(
        [ann.state.dialog(), bob.state.dialog()],
        [Some(Dialog::Invitation), Some(Dialog::Join)]
    );
    bob.send(Action::Back);
    bob.play("b2");
    assert_eq!(
        (bob.state.subscription(), bob.state.post(), bob.state.game()),
        (None, None, &game(""))
    );
    take_step(&mut bob, "See the invitation");
    bob.send(RoomAction::Join(Way::Live, bob.state.suggested_profile(false)));
    relay.serve([&mut ann, &mut bob]);
    assert_eq!(
        (ann.state.dialog(), cards(&ann.state)),
        (None, ["Ann".into(), "Your friend".into()])
    );
    bob.send(PlayAction::ChooseOpponent(None));
    assert_eq!(bob.state.subscription(), None);
}

#[test]
fn a_build_with_no_relay_joins_by_link() {
    let (mut ann, mut bob) = (device(1), device(2));
    bob.state.set_has_relay(false);
    ann.send(RoomAction::Invite(Way::Live, profile("Ann", Face::Cat)));
    correspond(&mut ann, &mut bob, "a1 b1");
    ann.play("a2");
    assert_eq!(
        (steps(&ann.state), bob.state.subscription()),
        (vec!["Send your move".into()], None)
    );
}

#[test]
fn a_move_costs_one_message_and_opening_one_more() {
    let mut relay = Relay::default();
    let (mut ann, mut bob) = relay.friends();
    let before = relay.messages.len();
    ann.play("a1");
    assert!(remark(&ann.state).ends_with("Sending your move…"));
    relay.serve([&mut ann, &mut bob]);
    assert!(remark(&ann.state).ends_with("Your move has been sent."));
    relay.play(&mut ann, &mut bob, "b1 a2 b2");
    assert_eq!(relay.messages.len(), before + 4);
    ann.reload();
    relay.serve([&mut ann, &mut bob]);
    assert_eq!(relay.messages.len(), before + 5, "nothing was missing, so there is no answer");
    assert!(relay.messages.iter().all(|(topic, _)| *topic == relay.messages[0].0));
}

#[test]
fn an_answer_that_repeats_the_post_before_it_is_still_a_new_post() {
    let mut relay = Relay::default();
    let (mut ann, mut bob) = relay.friends();
    ann.play("a1");
    let first = ann.state.post().unwrap();
    bob.reload();
    relay.serve([&mut bob]);
    ann.send(relayed(RelayEvent::Heard(vec![relay.messages.pop().unwrap().1])));
    ann.send(relayed(RelayEvent::Posted(first.clone(), Ok(()))));
    let second = ann.state.post().unwrap();
    assert!(second.sealed == first.sealed && second != first);
}

#[test]
fn a_room_goes_on_days_later_when_the_relay_has_forgotten_everything() {
    let mut relay = Relay::default();
    let (mut ann, mut bob) = relay.friends();
    ann.play("a1");
    relay.serve([&mut ann]);
    assert_eq!(steps(&ann.state), [""; 0]);
    assert!((12 * 3600 - 10..=12 * 3600).contains(&wait_for_alarm(&mut ann)));
    assert!(remark(&ann.state).ends_with("No answer for 12 hours. Send it as a link?"));
    assert_eq!(steps(&ann.state), ["Send it as a link"]);
    relay.forget();
    bob.reload();
    relay.serve([&mut bob, &mut ann]);
    relay.play(&mut ann, &mut bob, "b1 a2 b2 a3");
    assert_eq!(shown_score(&bob.state), [0, 0, 1]);
}

#[test]
fn a_relay_that_is_down_is_tried_less_and_less_and_the_move_can_go_as_a_link() {
    let mut relay = Relay::default();
    let (mut ann, mut bob) = relay.friends();
    ann.play("a1");
    fail_to_post(&mut ann, Trouble::Unreachable);
    assert_eq!(
        remark(&ann.state),
        "Your move has not been sent. The relay cannot be reached. Trying again soon."
    );
    assert_eq!(steps(&ann.state), ["Send it as a link"]);
    let waits = [(); 7].map(|()| {
        assert_eq!((ann.state.subscription(), ann.state.post()), (None, None));
        let waited = wait_for_alarm(&mut ann);
        ann.send(relayed(RelayEvent::Lost(Trouble::Unreachable)));
        waited
    });
    assert_eq!(waits, [1, 2, 4, 8, 16, 30, 30]);
    deliver(&mut ann, &mut bob);
    bob.play("b1");
    relay.serve([&mut bob]);
    wait_for_alarm(&mut ann);
    relay.serve([&mut ann, &mut bob]);
    assert_eq!((ann.state.game(), remark(&ann.state)), (&game("a1 b1"), String::new()));
}

#[test]
fn after_a_429_nothing_cuts_the_wait_short() {
    let mut relay = Relay::default();
    let (mut ann, mut bob) = relay.friends();
    ann.play("a1");
    fail_to_post(&mut ann, Trouble::Busy);
    assert!(remark(&ann.state).contains("too many messages") && ann.state.subscription().is_some());
    let until = ann.state.alarm();
    ann.reload();
    for action in [
        Action::Visible(true),
        PlayAction::ChooseOpponent(None).into(),
        Destination::Room(room_id(&ann)).into(),
        relayed(RelayEvent::Online),
        RoomAction::React(Reaction::Wow).into(),
    ] {
        ann.send(action);
        assert_eq!((ann.state.subscription(), ann.state.post()), (None, None));
    }
    ann.browser.pass_time_until(until.unwrap());
    ann.send(Action::TimeUp);
    ann.send(relayed(RelayEvent::Lost(Trouble::Busy)));
    assert_eq!(wait_for_alarm(&mut ann), 120);
    relay.serve([&mut ann, &mut bob]);
    assert_eq!(bob.state.game(), &game("a1"));
}

#[test]
fn a_phone_that_wakes_listens_afresh_and_asks_only_after_a_long_sleep() {
    let mut relay = Relay::default();
    let (mut ann, mut bob) = relay.friends();
    for (sleep, messages) in [(10_000, 0), (HOUR_MS, 1)] {
        let (stream, before) = (bob.state.subscription(), relay.messages.len());
        bob.send(Action::Visible(false));
        bob.browser.pass_time(sleep);
        bob.send(Action::Visible(true));
        assert_ne!(bob.state.subscription(), stream);
        relay.serve([&mut bob, &mut ann]);
        assert_eq!(relay.messages.len(), before + messages);
    }
}

#[test]
fn replays_junk_and_other_rooms_change_nothing_and_cost_nothing() {
    let (mut relay, mut other) = (Relay::default(), Relay::default());
    let (mut ann, mut bob) = relay.friends();
    relay.play(&mut ann, &mut bob, "a1 b1 a2");
    other.friends();
    let heard = relay.messages.iter().chain(&other.messages).map(|(_, sealed)| sealed.clone());
    let heard: Vec<String> = heard.chain(["".into(), "hello".into(), "A".repeat(5000)]).collect();
    for tab in [&mut ann, &mut bob] {
        let before = (tab.state.view(), tab.browser.database.rows.borrow().clone());
        tab.send(relayed(RelayEvent::Heard(heard.clone())));
        assert_eq!((tab.state.view(), tab.browser.database.rows.borrow().clone()), before);
        assert_eq!((tab.state.post(), &tab.state.feedback().alerts[..]), (None, &[][..]));
    }
}

#[test]
fn a_third_device_is_told_whether_or_not_the_relay_remembers() {
    for (remembers, cost) in [(true, 0), (false, 2)] {
        let (mut relay, [mut ann, mut bob, mut cat]) = (Relay::default(), [1, 2, 3].map(device));
        ann.send(RoomAction::Invite(Way::Live, profile("Ann", Face::Cat)));
        let invitation = deliver(&mut ann, &mut bob);
        bob.send(RoomAction::Join(Way::Live, profile("Bob", Face::Pig)));
        relay.serve([&mut bob, &mut ann]);
        if !remembers {
            relay.forget();
        }
        let before = (ann.state.view(), bob.state.view(), relay.messages.len() + cost);
        cat.send(link(&invitation));
        cat.send(RoomAction::Join(Way::Live, profile("Cat", Face::Owl)));
        relay.serve([&mut cat, &mut ann, &mut bob]);
        assert_eq!(cat.state.feedback().alerts, [Alert::BadRoomLink(Rejection::Taken)]);
        assert_eq!((cat.state.subscription(), rooms(&cat.state).len()), (None, 0));
        assert_eq!((ann.state.view(), bob.state.view(), relay.messages.len()), before);
    }
}

#[test]
fn an_arriving_move_closes_no_dialog_and_no_lesson() {
    let mut relay = Relay::default();
    let (mut ann, mut bob) = relay.friends();
    bob.send(Action::Show(Dialog::Settings));
    relay.play(&mut ann, &mut bob, X_WINS);
    assert_eq!(bob.state.dialog(), Some(Dialog::Settings));
    ann.send(Destination::Review);
    let review = (ann.state.question(), ann.state.game().clone());
    take_step(&mut bob, "Play again");
    bob.play("b2");
    relay.serve([&mut bob, &mut ann]);
    assert_eq!((ann.state.question(), ann.state.game().clone()), review);
    ann.send(Action::Back);
    assert_eq!(ann.state.game(), &game("b2"));
}

#[test]
fn there_are_no_hints_values_reviews_or_clocks_during_a_game() {
    let mut relay = Relay::default();
    let (mut ann, mut bob) = relay.friends();
    let clocks = Some(TimeControl { usual: Allowance::FAMILY, exception: None });
    ann.send(Action::Configure(Settings { values: true, clocks, ..Settings::default() }));
    relay.play(&mut ann, &mut bob, "a1 b1");
    for action in
        [Action::Hint, Destination::Review.into(), Destination::Study.into(), Action::Undo]
    {
        ann.send(action);
        assert!(ann.state.is_playing() && ann.state.question().is_none());
    }
    assert_eq!(
        (ann.state.view().cards.unwrap()[0].clock, ann.state.game()),
        (None, &game("a1 b1"))
    );
}

#[test]
fn a_draw_is_offered_declined_and_agreed() {
    let mut relay = Relay::default();
    let (mut ann, mut bob) = relay.friends();
    relay.play(&mut ann, &mut bob, "a1 b1");
    for (answer, result) in [
        ("Keep playing", "The draw is declined. Play on!"),
        ("Accept the draw", "Both agreed to a draw."),
    ] {
        ann.send(PlayAction::OfferDraw);
        ann.send(PlayAction::AnswerDraw(true));
        relay.serve([&mut ann, &mut bob]);
        assert_eq!(remark(&bob.state), "Ann offers a draw.");
        take_step(&mut bob, answer);
        relay.serve([&mut ann, &mut bob]);
        assert_eq!(remark(&ann.state), result);
    }
    assert_eq!([shown_score(&ann.state), shown_score(&bob.state)], [[0, 1, 0]; 2]);
}

#[test]
fn events_that_cross_come_to_one_result() {
    let mut relay = Relay::default();
    let (mut ann, mut bob) = relay.friends();
    relay.play(&mut ann, &mut bob, "a1 b1");
    ann.send(PlayAction::Resign(Player::X));
    bob.send(PlayAction::Resign(Player::O));
    relay.serve([&mut ann, &mut bob]);
    assert_eq!([remark(&ann.state), remark(&bob.state)], ["Ann resigned."; 2]);

    ann.send(PlayAction::ChangeBoard(Ruleset::GOMOKU));
    bob.send(PlayAction::NewGame);
    bob.play("b2");
    relay.serve([&mut ann, &mut bob]);
    relay.play(&mut ann, &mut bob, "a1");
    assert_eq!(
        [listed(&ann.browser.stored()), listed(&bob.browser.stored())],
        [["b2 a1", "a1 b1"]; 2]
    );
}

#[test]
fn swap2_is_played_live() {
    let (mut relay, mut ann, mut bob) = (Relay::default(), device(1), device(2));
    ann.send(Action::Configure(Settings { swap2: true, ..Settings::default() }));
    ann.send(PlayAction::ChangeBoard(Ruleset::GOMOKU));
    relay.introduce(&mut ann, &mut bob);
    relay.play(&mut ann, &mut bob, "h8 a1 h9");
    assert!(steps(&ann.state).is_empty() && !bob.state.view().board.takes_moves);
    take_step(&mut bob, "Add two stones");
    relay.play(&mut ann, &mut bob, "a3 h10");
    take_step(&mut ann, "Play White");
    relay.play(&mut ann, &mut bob, "a5 h11 a7 h12");
    assert_eq!([headline(&ann.state), headline(&bob.state)], ["Bob wins!"; 2]);
    take_step(&mut bob, "Play again");
    assert!(remark(&bob.state).contains("three stones"), "the opening stays, and changes hands");
    bob.play("h8 h9");
    bob.send(PlayAction::NewGame);
    assert_eq!((bob.state.dialog(), bob.state.game().moves().len()), (None, 0));
}

#[test]
fn a_reaction_shows_for_a_moment_on_its_senders_card() {
    let mut relay = Relay::default();
    let (mut ann, mut bob) = relay.friends();
    ann.send(RoomAction::React(Reaction::WellPlayed));
    relay.serve([&mut ann, &mut bob]);
    let shown = |tab: &Tab| tab.state.view().cards.unwrap().map(|card| card.reaction);
    assert_eq!(shown(&bob), [None, Some(Reaction::WellPlayed)]);
    assert_eq!(english(&bob.state.view().status.spoken), "Ann: Well played!");
    wait_for_alarm(&mut bob);
    assert_eq!(shown(&bob), [None; 2]);
}

#[test]
fn a_room_changes_between_live_and_links_in_the_middle_of_a_game() {
    let mut relay = Relay::default();
    let (mut ann, mut bob) = relay.friends();
    relay.play(&mut ann, &mut bob, "a1");
    bob.send(RoomAction::Choose(Way::Link));
    relay.serve([&mut bob, &mut ann]);
    let before = relay.messages.len();
    correspond(&mut bob, &mut ann, "b1");
    ann.play("a2");
    relay.serve([&mut bob, &mut ann]);
    assert_eq!((steps(&ann.state), relay.messages.len()), (vec!["Send your move".into()], before));
    deliver(&mut ann, &mut bob);
    assert_eq!((steps(&bob.state), bob.state.subscription()), (vec!["Go live".into()], None));
    bob.send(RoomAction::Choose(Way::Live));
    relay.serve([&mut bob, &mut ann]);
    relay.play(&mut ann, &mut bob, "b2 a3");
}

#[test]
fn a_friend_is_told_when_the_room_is_left() {
    let mut relay = Relay::default();
    let (mut ann, mut bob) = relay.friends();
    bob.send(RoomAction::Leave(room_id(&bob)));
    relay.serve([&mut bob, &mut ann]);
    assert_eq!(remark(&ann.state), "Bob has left this room.");
    assert!(ann.state.subscription().is_none() && !ann.state.view().board.takes_moves);
}

#[test]
fn more_than_one_message_holds_comes_in_several() {
    let mut relay = Relay::default();
    let (mut ann, mut bob) = relay.friends();
    ann.send(relayed(RelayEvent::Lost(Trouble::Busy)));
    ann.browser.pass_time(HOUR_MS);
    for number in 0..100 {
        ann.send(RoomAction::Introduce(profile(
            &format!("{}{number}", "𠀋".repeat(20)),
            Face::Cat,
        )));
    }
    ann.play("b2");
    relay.serve([&mut ann, &mut bob]);
    assert!(bob.state.game() == &game("b2") && cards(&bob.state)[1].ends_with("99"));
}

#[test]
fn the_stream_is_read_wherever_its_pieces_end() {
    let long = format!(r#"{{"message":"{}"}}"#, "A".repeat(9000));
    let stream = format!(
        "{{\"event\":\"open\"}}\n{long}\n<html>\n{{\"id\":\"é\",\"message\":\"one\"}}\n{{\"message\":\"tw"
    );
    for size in [1, 7, 100_000] {
        let mut lines = Lines::default();
        let messages: Vec<String> =
            stream.as_bytes().chunks(size).flat_map(|piece| lines.push(piece)).collect();
        assert_eq!(messages, ["one"]);
    }
}

#[test]
fn whoever_turns_to_links_unheard_is_told_to_send_one() {
    let (mut ann, mut bob) = (device(1), device(2));
    ann.send(RoomAction::Invite(Way::Live, profile("Ann", Face::Cat)));
    deliver(&mut ann, &mut bob);
    assert_eq!(bob.state.view().cards.unwrap().map(|card| card.opens), [Some(Dialog::Join); 2]);
    bob.send(RoomAction::Join(Way::Link, profile("Bob", Face::Pig)));
    assert_eq!(steps(&bob.state)[0], "Tell your friend");

    for (is_down, first_step) in [(true, "Tell your friend"), (false, "Send it again")] {
        let mut relay = Relay::default();
        let (mut ann, mut bob) = relay.friends();
        if is_down {
            bob.send(relayed(RelayEvent::Lost(Trouble::Unreachable)));
        }
        bob.send(RoomAction::Choose(Way::Link));
        relay.serve([&mut ann, &mut bob]);
        assert_eq!(steps(&bob.state)[0], first_step);
        assert_eq!(ann.state.room_panel().unwrap().is_by_link, !is_down);
    }
}

#[test]
fn a_button_from_the_last_game_does_nothing_to_the_next() {
    let resign = PlayAction::ResignAndStartAgain(Player::X);
    let covers = [
        (Action::Show(Dialog::Finish), PlayAction::NewGame),
        (Destination::Setup.into(), PlayAction::NewGame),
        (Action::Show(Dialog::Resign), PlayAction::Resign(Player::X)),
        (PlayAction::NewGame.into(), resign),
    ];
    for (cover, button) in covers {
        let mut relay = Relay::default();
        let (mut ann, mut bob) = relay.friends();
        relay.play(&mut ann, &mut bob, "a1 b1");
        ann.send(cover);
        for action in [
            PlayAction::Resign(Player::O).into(),
            PlayAction::NewGame.into(),
            Action::Move(cell("b2")),
        ] {
            bob.send(action);
            relay.serve([&mut bob, &mut ann]);
        }
        ann.send(button);
        relay.serve([&mut bob, &mut ann]);
        assert_eq!((ann.state.game(), shown_score(&bob.state)), (&game("b2"), [0, 0, 1]));
    }
}

#[test]
fn a_new_invitation_takes_the_place_of_the_friends_old_room() {
    let mut relay = Relay::default();
    let (mut ann, mut bob) = relay.friends();
    relay.play(&mut ann, &mut bob, "a1 b1");
    ann.send(RoomAction::InviteAgain(Way::Live));
    relay.serve([&mut ann, &mut bob]);
    assert_eq!(remark(&bob.state), "Ann has made a new invitation. Open its link to go on.");
    deliver(&mut ann, &mut bob);
    bob.send(RoomAction::Join(Way::Live, bob.state.suggested_profile(false)));
    relay.play(&mut ann, &mut bob, "a2 b2 a3");
    assert_eq!(rooms(&bob.state), ["Ann: Ann won: Classic · 0–1"]);
    assert_eq!([listed(&ann.browser.stored()), listed(&bob.browser.stored())], [[X_WINS]; 2]);
}

#[test]
fn a_study_from_a_review_is_of_that_game_even_if_the_friend_has_begun_another() {
    let mut relay = Relay::default();
    let (mut ann, mut bob) = relay.friends();
    relay.play(&mut ann, &mut bob, "a1 b1 a2 b2 a3");
    ann.state.set_locale(Locale { write: english, day: |_| String::new() });
    ann.send(Destination::Review);
    bob.send(PlayAction::NewGame);
    relay.serve([&mut ann, &mut bob]);
    ann.send(Destination::Study);
    let studied = ann.state.studied_games()[0].unpack().unwrap();
    assert_eq!(studied.root.notes.players()[Player::X], "Ann");
    assert_eq!(studied.root.notes.text("RE"), "B+");
}
