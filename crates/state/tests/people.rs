//! People, their names, and their matches.

use crate::common::*;
use noughts_rules::Level;
use noughts_state::{
    Action, Card, Face, MAX_PEOPLE, Notice, Settings, State, Who, screens::play::PlayAction,
};
use noughts_testkit::{cell, game};

fn win_as_first_card(state: &mut State) {
    state.apply(Action::Configure(Settings { keep_x: true, ..state.library().settings() }));
    play(state, X_WINS);
}

#[test]
fn a_name_is_cleaned_and_never_refused() {
    let mut state = State::new(0);
    for (typed, kept) in [
        ("\u{200b}", None),
        (" \u{200d}\u{3164}\t", None),
        ("Ann\u{202e}", Some("Ann")),
        ("\u{2069}a\nb\u{0}", Some("a b")),
        ("👨‍👩‍👧", Some("👨‍👩‍👧")),
        (&"x".repeat(30), Some(&"x".repeat(24))),
    ] {
        state.apply(Action::Rename(ONE, typed.into()));
        assert_eq!(state.library().people().get(ONE).unwrap().name(), kept, "{typed:?}");
    }
}

#[test]
fn changing_who_plays_never_hands_over_wins() {
    let mut state = State::new(0);
    win_as_first_card(&mut state);
    state.apply(PlayAction::AddPerson(Card::First));
    assert_eq!(score(&state), [0, 0, 0]);
    play(&mut state, "a1 b1 a2 b2");
    state.apply(PlayAction::Seat(Card::First, Who::Person(ONE)));
    play(&mut state, "a3");
    assert_eq!(score(&state), [1, 0, 0], "the second game was somebody else's");
    state.apply(PlayAction::Seat(Card::Second, Who::Person(ONE)));
    assert_eq!(
        (state.play().record().lineup.players(), score(&state)),
        ([TWO, ONE].map(Who::Person), [0, 0, 1])
    );
}

#[test]
fn there_are_two_to_eight_people_each_with_a_face_of_their_own() {
    let mut state = State::new(0);
    repeat(&mut state, PlayAction::AddPerson(Card::Second), 20);
    let people: Vec<_> = state.library().people().present().cloned().collect();
    let faces: std::collections::BTreeSet<_> =
        people.iter().map(|person| person.face.key()).collect();
    assert_eq!((people.len(), faces.len()), (MAX_PEOPLE, MAX_PEOPLE));
    people.iter().for_each(|person| state.apply(PlayAction::RemovePerson(person.id)));
    let left: Vec<_> =
        state.library().people().present().map(|person| Who::Person(person.id)).collect();
    let [first, second] = state.play().record().lineup.players();
    assert!(left.len() == 2 && first != second && left.contains(&first) && left.contains(&second));
}

#[test]
fn someone_removed_comes_back_with_their_wins() {
    let mut state = State::new(0);
    win_as_first_card(&mut state);
    state.apply(PlayAction::AddPerson(Card::First));
    state.apply(PlayAction::RemovePerson(ONE));
    assert_eq!(state.library().people().present().count(), 2);
    state.apply(PlayAction::BringBack(ONE));
    state.apply(PlayAction::Seat(Card::First, Who::Person(ONE)));
    assert_eq!((state.library().people().present().count(), score(&state)), (3, [1, 0, 0]));
}

#[test]
fn a_new_match_zeroes_the_score_and_can_be_undone_even_if_pressed_twice() {
    let mut state = State::new(0);
    play(&mut state, X_WINS);
    repeat(&mut state, PlayAction::NewMatch, 2);
    assert_eq!((score(&state), state.feedback().notice), ([0, 0, 0], Some(Notice::NewMatch)));
    repeat(&mut state, PlayAction::UndoNewMatch, 2);
    assert_eq!(score(&state), [1, 0, 0]);

    state.apply(PlayAction::NewMatch);
    play(&mut state, DRAW);
    state.apply(PlayAction::UndoNewMatch);
    let all_time = state.library().all_time(state.play().record().lineup.players());
    assert_eq!((score(&state), all_time.first, all_time.draws), ([0, 1, 0], 1, 1));
}

#[test]
fn a_match_to_three_is_won_once_and_then_begins_again() {
    let mut state = State::new(0);
    state.apply(PlayAction::PlayTo(Some(3)));
    for wins in 1..=3 {
        state.apply(PlayAction::NewGame);
        win_as_first_card(&mut state);
        assert_eq!((score(&state)[0], state.view().status.has_trophy), (wins, wins == 3));
    }
    state.apply(Action::Undo);
    assert_eq!(state.library().match_winner(players(&state)), None);
    state.apply(Action::Redo);
    assert_eq!(state.library().match_winner(players(&state)), Some(Card::First));
    state.apply(PlayAction::NewGame);
    assert_eq!((score(&state), current_match(&state).first_to), ([0, 0, 0], Some(3)));
}

#[test]
fn a_length_that_the_score_has_passed_starts_a_new_match() {
    let mut state = State::new(0);
    for _ in 0..4 {
        win_as_first_card(&mut state);
        state.apply(PlayAction::NewGame);
    }
    state.apply(PlayAction::PlayTo(Some(5)));
    assert_eq!(score(&state), [4, 0, 0]);
    state.apply(PlayAction::PlayTo(Some(3)));
    assert_eq!(score(&state), [0, 0, 0]);
    state.apply(PlayAction::UndoNewMatch);
    assert_eq!((score(&state), current_match(&state).first_to), ([4, 0, 0], Some(5)));
}

#[test]
fn undoing_a_removal_returns_the_card() {
    let mut state = State::new(0);
    state.apply(PlayAction::AddPerson(Card::Second));
    let seated @ [_, Who::Person(added)] = players(&state) else { panic!() };
    state.apply(PlayAction::RemovePerson(added));
    state.apply(PlayAction::BringBack(added));
    assert_eq!(players(&state), seated);
}

#[test]
fn trying_every_face_changes_nobody_elses() {
    for added in [0, MAX_PEOPLE] {
        let mut state = State::new(0);
        repeat(&mut state, PlayAction::AddPerson(Card::First), added);
        let others = |state: &State| -> Vec<_> {
            state.library().people().present().filter(|person| person.id != TWO).cloned().collect()
        };
        let before = others(&state);
        for face in Face::ALL {
            state.apply(Action::ChooseFace(TWO, face));
            assert_eq!(others(&state), before);
        }
        assert_ne!(state.library().people().get(TWO).unwrap().face, before[0].face);
    }
}

#[test]
fn a_pair_who_return_to_a_won_match_are_shown_its_result_and_keep_its_length() {
    let mut state = State::new(0);
    state.apply(PlayAction::PlayTo(Some(3)));
    for _ in 0..3 {
        state.apply(PlayAction::NewGame);
        win_as_first_card(&mut state);
    }
    state.apply(PlayAction::AddPerson(Card::Second));
    state.apply(PlayAction::Seat(Card::Second, Who::Person(TWO)));
    assert_eq!((score(&state), remark(&state).as_str()), ([3, 0, 0], "Player 1 wins the match!"));
    play(&mut state, "b2");
    assert_eq!((score(&state), state.feedback().notice), ([0, 0, 0], Some(Notice::NewMatch)));
    press(&mut state, "Bring back the score");
    assert_eq!((score(&state), current_match(&state).first_to), ([3, 0, 0], Some(3)));
}

#[test]
fn a_pair_take_turns_to_start_whoever_has_played_in_between() {
    let mut tab = Browser::default().tab();
    for expected in [Card::First, Card::Second, Card::First] {
        assert_eq!(starter(&tab.state), expected);
        tab.play(DRAW);
        tab.send(PlayAction::AddPerson(Card::Second));
        tab.play(X_WINS);
        tab.reload();
        tab.send(PlayAction::Seat(Card::Second, Who::Person(TWO)));
    }
}

#[test]
fn someone_seated_in_the_middle_of_a_game_is_still_there_when_it_comes_back() {
    let mut tab = Browser::default().tab();
    tab.play("a1 b1");
    tab.send(PlayAction::AddPerson(Card::Second));
    tab.send(PlayAction::NewGame);
    tab.reload();
    tab.send(step(&tab.state, "Back to your game"));
    assert_eq!((tab.state.game(), &cards(&tab.state)[1]), (&game("a1 b1"), &"Player 3".to_owned()));
}

#[test]
fn a_slip_onto_the_computer_gives_the_game_back_to_those_who_played_it() {
    let slip = PlayAction::ChooseOpponent(Some(Level::Easy));
    let mut tab = Browser::default().tab();
    tab.play("a1 b1 a2");
    for action in
        [PlayAction::NewGame, PlayAction::AddPerson(Card::Second), PlayAction::BackToGame, slip]
    {
        tab.send(action);
    }
    let question = tab.state.question().unwrap();
    tab.send(Action::answer(question, Some(noughts_protocol::Answer::Move(cell("c3")))));
    let mut tab = tab.duplicate();
    tab.send(step(&tab.state, "Back to your game"));
    tab.play("b2");
    tab.send(slip);
    tab.play("a3");
    tab.send(step(&tab.state, "Back to your game"));
    assert_eq!((players(&tab.state), score(&tab.state)), ([ONE, TWO].map(Who::Person), [1, 0, 0]));
}

#[test]
fn a_card_shows_a_new_name_unless_its_game_came_from_past_games() {
    let mut tab = Browser::default().tab();
    tab.play(X_WINS);
    let mut tab = tab.browser.tab();
    tab.send(Action::Rename(ONE, "Ann".into()));
    assert_eq!(cards(&tab.state)[0], "Ann");
    tab.pick(PlayAction::Reopen(tab.browser.games()[0].id));
    assert_eq!(cards(&tab.state)[0], "Player 1");
}

#[test]
fn someone_who_was_removed_after_a_game_does_not_play_the_next() {
    let mut state = State::new(1);
    state.apply(PlayAction::AddPerson(Card::Second));
    play(&mut state, X_WINS);
    state.apply(PlayAction::RemovePerson(ONE));
    state.apply(PlayAction::ChooseOpponent(Some(Level::Easy)));
    assert_eq!(players(&state), [Who::Person(TWO), Who::Computer(Level::Easy)]);
}
