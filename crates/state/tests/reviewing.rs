//! How far back a review looks, and playing on from it.

use crate::common::*;
use noughts_protocol::{Answer, Judgement, Note, Question, Review, Summary};
use noughts_rules::{ByPlayer, Game, Player, Ruleset, Setup, Value};
use noughts_state::{Action, Destination, State, screens::review::ReviewAction};
use noughts_testkit::{after, cell, game, worker::Worker};

fn practising(link: &str, step: usize) -> State {
    let (mut state, mut worker) = (State::new(0), Worker::new());
    open(&mut state, link);
    for action in [Destination::Review.into(), Action::Step(step), ReviewAction::Practise.into()] {
        worker.settle(&mut state, action);
    }
    state
}

#[test]
fn practice_keeps_the_players_mark_and_leaves_a_choice() {
    for moves in [X_WINS, DRAW] {
        for (seats, side) in [("x=best", Player::O), ("o=best", Player::X)] {
            for step in 0..=game(moves).moves().len() {
                let state = practising(&format!("moves={moves}&{seats}"), step);
                assert_eq!(state.game().position().to_play(), side);
                assert!(
                    state.view().board.takes_moves && !state.view().available.undo,
                    "{moves} at {step}"
                );
                assert!(state.game().position().legal_moves().count() > 1, "{moves} at {step}");
            }
        }
    }
}

#[test]
fn share_gives_what_is_on_screen() {
    let mut state = practising(X_WINS, 2);
    Worker::new().settle(&mut state, Action::Move(cell("b2")));
    assert_eq!(state.link_text(), format!("{}&x=best", state.game()));
    state.apply(Action::Back);
    assert_eq!(state.link_text(), "board=3x3&win=3&moves=a1b1");
}

/// The positions before `first` are left unjudged, to save time.
fn review_from(game: &Game, first: usize) -> Review {
    let (mut worker, mut judged) = (Worker::new(), Vec::new());
    loop {
        if judged.len() + first > game.moves().len() {
            judged
                .resize(game.moves().len() + 1, Judgement { value: None, chance: 50, best: None });
        }
        match worker.ask(&Question::Review(game.clone(), judged.clone())) {
            Answer::Judgement(judgement) => judged.push(judgement),
            Answer::Review(review) => return review,
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn when_every_other_move_loses_too_the_mistake_is_earlier() {
    // For O's j8, the eighth move, a short search prefers k9.
    let played = game("board=15x15&moves=i8j7i6j9i7i9j6j8h6g6k7i5k5j10j11h8k6l6k4k3k8");
    let review = review_from(&played, 6);
    assert_eq!((review.judgements[7].value, review.notes[7]), (Some(Value::Loss), Note::Plain));
    assert_eq!((review.summary, review.opens_at), (Summary::Decided, 6));
}

#[test]
fn a_better_move_that_loses_is_not_recommended() {
    // For O's g8, the tenth move, a short search prefers g11.
    let played = game("board=15x15&moves=i9h8g9h9h10j8f8i11g10g8f10i10f7f9e10d10e7d6e9");
    let judged = review_from(&played, 9).judgements[9];
    assert!(judged.value == Some(Value::Loss) || judged.best != Some(cell("g11")), "{judged:?}");
}

#[test]
fn a_game_from_a_set_up_is_reviewed() {
    let marks = ByPlayer { x: vec![cell("b2")], o: Vec::new() };
    let start = Game::set_up(Ruleset::CLASSIC, Setup::new(marks, Some(Player::O))).unwrap();
    let moves = ["b1", "a1", "c3", "a3", "a2", "c1"];
    let played = moves.into_iter().fold(start, |game, name| after(&game, cell(name)));
    let review = review_from(&played, 0);
    assert_eq!((review.summary, review.opens_at), (Summary::Decided, 1));
    assert_eq!((played.side_after(0), review.notes[0]), (Player::O, Note::Mistake));
    assert_eq!(review.judgements[0].value, Some(Value::Draw));
}
