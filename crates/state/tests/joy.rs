//! Faces, celebrations and sounds, and the film of a game's rule.

use crate::common::*;
use noughts_rules::{ByPlayer, Level, Ruleset};
use noughts_state::{
    Action, Avatar, Card, Destination, Face, Settings, State,
    games::{Demonstration, GAMES},
    screens::play::PlayAction,
    view::{Celebration, Mood, Sound},
};

fn moods(state: &State) -> [Mood; 2] {
    state.view().cards.unwrap().map(|card| card.mood)
}

fn fanfare(state: &State) -> (Option<Celebration>, Option<Sound>) {
    (state.view().celebration, state.view().sound)
}

#[test]
fn faces_react_to_what_has_happened_and_give_no_threat_away() {
    let mut state = State::new(1);
    assert_eq!(moods(&state), [Mood::Calm; 2]);
    for (cells, expected) in [
        ("a1 b2 a2", [Mood::Calm, Mood::Thinking]),
        ("a3", [Mood::Surprised, Mood::Pleased]),
        ("c3 c1", [Mood::GoodLoser, Mood::Pleased]),
    ] {
        play(&mut state, cells);
        assert_eq!(moods(&state), expected, "{cells}");
    }
}

#[test]
fn a_person_s_win_is_celebrated_and_a_match_more() {
    let mut state = State::new(1);
    state.apply(PlayAction::PlayTo(Some(2)));
    play(&mut state, X_WINS);
    assert_eq!(fanfare(&state), (Some(Celebration::Burst), Some(Sound::Win)));
    press(&mut state, "Play again");
    play(&mut state, "c3 a1 b1 a2 b2 a3");
    assert_eq!(fanfare(&state), (Some(Celebration::Confetti), Some(Sound::MatchWon)));
    state.apply(Destination::Review);
    assert_eq!(fanfare(&state), (None, None));
}

#[test]
fn a_robot_s_win_is_gentle_even_when_it_takes_the_match() {
    for first_to in [None, Some(1)] {
        let mut state = State::new(1);
        state.apply(PlayAction::ChooseOpponent(Some(Level::Easy)));
        state.apply(PlayAction::PlayTo(first_to));
        play_with_computer(&mut state, "c3 a1 b1 a2 b2 a3");
        assert_eq!(fanfare(&state), (None, Some(Sound::Lost)));
    }
}

#[test]
fn an_animal_and_its_colour_stay_with_their_person_when_the_sides_swap() {
    let mut state = State::new(1);
    let [fox, frog] = [Face::Fox, Face::Frog].map(Avatar::Animal);
    let shown = |state: &State| (state.view().board.faces, state.view().swaps_colours());
    assert_eq!(shown(&state), (None, false));
    state.apply(Action::Configure(Settings { animals: true, ..Settings::default() }));
    assert_eq!(shown(&state), (Some(ByPlayer { x: fox, o: frog }), false));
    play(&mut state, X_WINS);
    press(&mut state, "Play again");
    assert_eq!(shown(&state), (Some(ByPlayer { x: frog, o: fox }), true));
    state.apply(PlayAction::ChangeBoard(Ruleset::GOMOKU));
    assert_eq!(shown(&state), (None, false));
}

#[test]
fn either_card_can_always_start() {
    for card in Card::BOTH {
        let (mut state, mut settings) = (State::new(1), Settings::default());
        settings.set_starter(Some(card));
        state.apply(Action::Configure(settings));
        for _ in 0..3 {
            assert_eq!(starter(&state), card);
            play(&mut state, X_WINS);
            press(&mut state, "Play again");
        }
    }
}

#[test]
fn every_film_is_short_and_ends_in_a_win_and_ultimate_s_still_shows_the_sending() {
    for card in GAMES.iter() {
        let Demonstration { frames, still } = Demonstration::of(card.example.ruleset());
        assert!((5..=10).contains(&frames.len()), "{}", card.key);
        assert!(!frames.last().unwrap().winning_lines().is_empty(), "{}", card.key);
        let position = frames[still].position();
        let lit = position.small_boards().into_iter().filter(|board| board.is_lit).count();
        let is_ultimate = card.key == "ultimate";
        assert_eq!((lit, position.outcome().is_none()), (usize::from(is_ultimate), is_ultimate));
    }
}
