//! People, their names, and their matches.

use crate::common::page::*;
use noughts_state::{Action, Card, Face, MAX_PEOPLE, Notice, Settings, State, Who};

fn win_as_first_card(state: &mut State) {
    state.apply(Action::Configure(Settings { keep_x: true, ..state.settings }));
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
        assert_eq!(state.people.get(ONE).unwrap().name(), kept, "{typed:?}");
    }
}

#[test]
fn changing_who_plays_never_hands_over_wins() {
    let mut state = State::new(0);
    win_as_first_card(&mut state);
    state.apply(Action::AddPerson(Card::First));
    assert_eq!(score(&state), [0, 0, 0]);
    play(&mut state, "a1 b1 a2 b2");
    state.apply(Action::Seat(Card::First, Who::Person(ONE)));
    play(&mut state, "a3");
    assert_eq!(score(&state), [1, 0, 0], "the second game was somebody else's");
    state.apply(Action::Seat(Card::Second, Who::Person(ONE)));
    assert_eq!(
        (state.tab.record.players(), score(&state)),
        ([TWO, ONE].map(Who::Person), [0, 0, 1])
    );
}

#[test]
fn there_are_two_to_eight_people_each_with_a_face_of_their_own() {
    let mut state = State::new(0);
    repeat(&mut state, Action::AddPerson(Card::Second), 20);
    let people: Vec<_> = state.people.present().cloned().collect();
    let faces: std::collections::BTreeSet<_> =
        people.iter().map(|person| person.face.key()).collect();
    assert_eq!((people.len(), faces.len()), (MAX_PEOPLE, MAX_PEOPLE));
    people.iter().for_each(|person| state.apply(Action::RemovePerson(person.id)));
    let left: Vec<_> = state.people.present().map(|person| Who::Person(person.id)).collect();
    let [first, second] = state.tab.record.players();
    assert!(left.len() == 2 && first != second && left.contains(&first) && left.contains(&second));
}

#[test]
fn someone_removed_comes_back_with_their_wins() {
    let mut state = State::new(0);
    win_as_first_card(&mut state);
    state.apply(Action::AddPerson(Card::First));
    state.apply(Action::RemovePerson(ONE));
    assert_eq!(state.people.present().count(), 2);
    state.apply(Action::BringBack(ONE));
    state.apply(Action::Seat(Card::First, Who::Person(ONE)));
    assert_eq!((state.people.present().count(), score(&state)), (3, [1, 0, 0]));
}

#[test]
fn undoing_a_removal_returns_the_card_and_no_face_is_worn_twice() {
    let mut state = State::new(0);
    state.apply(Action::AddPerson(Card::Second));
    let players @ [_, Who::Person(added)] = state.tab.record.players() else { panic!() };
    state.apply(Action::RemovePerson(added));
    state.apply(Action::BringBack(added));
    assert_eq!(state.tab.record.players(), players);
    state.apply(Action::ChooseFace(added, Face::Fox));
    assert_eq!(
        state.tab.record.cards().map(|entrant| entrant.person().unwrap().face),
        [Face::Owl, Face::Fox]
    );
}

#[test]
fn a_new_match_zeroes_the_score_and_can_be_undone_even_if_pressed_twice() {
    let mut state = State::new(0);
    play(&mut state, X_WINS);
    repeat(&mut state, Action::NewMatch, 2);
    assert_eq!((score(&state), state.notice), ([0, 0, 0], Some(Notice::NewMatch)));
    repeat(&mut state, Action::UndoNewMatch, 2);
    assert_eq!(score(&state), [1, 0, 0]);

    state.apply(Action::NewMatch);
    play(&mut state, DRAW);
    state.apply(Action::UndoNewMatch);
    let all_time = state.history.all_time(state.tab.record.players());
    assert_eq!((score(&state), all_time.first, all_time.draws), ([0, 1, 0], 1, 1));
}

#[test]
fn a_match_to_three_is_won_once_and_then_begins_again() {
    let mut state = State::new(0);
    state.apply(Action::PlayTo(Some(3)));
    for wins in 1..=3 {
        state.apply(Action::NewGame);
        win_as_first_card(&mut state);
        assert_eq!((score(&state)[0], state.has_just_won_match()), (wins, wins == 3));
    }
    state.apply(Action::Undo);
    assert_eq!(state.match_winner(), None);
    state.apply(Action::Redo);
    assert_eq!(state.match_winner(), Some(Card::First));
    state.apply(Action::NewGame);
    assert_eq!((score(&state), state.current_match().first_to), ([0, 0, 0], Some(3)));
}

#[test]
fn a_length_that_the_score_has_passed_starts_a_new_match() {
    let mut state = State::new(0);
    for _ in 0..4 {
        win_as_first_card(&mut state);
        state.apply(Action::NewGame);
    }
    state.apply(Action::PlayTo(Some(5)));
    assert_eq!(score(&state), [4, 0, 0]);
    state.apply(Action::PlayTo(Some(3)));
    assert_eq!(score(&state), [0, 0, 0]);
    state.apply(Action::UndoNewMatch);
    assert_eq!((score(&state), state.current_match().first_to), ([4, 0, 0], None));
}
