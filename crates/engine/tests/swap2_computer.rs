//! The computer's steps in Swap2.

use noughts_engine::{Engine, coach};
use noughts_protocol::{Answer, Question, Swap2Step};
use noughts_rules::{Game, Level, Player, Strength};
use noughts_testkit::{worker::Worker, *};
use std::collections::HashSet;

fn step(game: &Game, level: Level, seed: u64) -> Swap2Step {
    let question = Question::Swap2(game.clone(), Strength::of(level, game.ruleset()), seed);
    let Answer::Swap2(step) = Worker::new().ask(&question) else { panic!() };
    step
}

fn placed(game: &Game, level: Level, seed: u64) -> Game {
    let Swap2Step::Place(stones) = step(game, level, seed) else { panic!("{game}") };
    stones.into_iter().fold(game.clone(), |game, stone| after(&game, stone))
}

#[test]
fn brings_the_board_to_three_stones_or_five() {
    for rule in ["free", "exact", "renju"] {
        for (moves, stones) in [("", 3), ("h8", 3), ("h8h9", 3), ("h8h9c3j9", 5)] {
            let start = game(&format!("board=15x15&rule={rule}&moves={moves}"));
            assert_eq!(placed(&start, Level::Beginner, 1).moves().len(), stones, "{start}");
        }
    }
    let six = Question::Swap2(game("board=15x15&moves=a1a2a3a4a5a6"), Strength::BEST, 0);
    assert_eq!(coach::answer(&mut Engine::new(1 << 20), &six, &|| 0.0), None);
}

#[test]
fn takes_the_side_that_is_ahead() {
    for (moves, side) in [
        ("h8a1h9", Player::X),
        ("a1h8o15", Player::O),
        ("h8a1h9o1i8", Player::X),
        ("a1h8o15h9a15", Player::O),
    ] {
        let offered = game(&format!("board=15x15&moves={moves}"));
        assert_eq!(step(&offered, Level::Medium, 0), Swap2Step::Take(side), "{moves}");
    }
}

#[test]
fn offers_vary_and_look_even_enough_to_add_to() {
    let (mut seen, mut added_to) = (HashSet::new(), 0);
    for seed in 0..6 {
        let offer = placed(&game("board=15x15"), Level::Hard, seed);
        let Answer::Judgement(judged) = Worker::new().ask(&Question::Judge(offer.clone())) else {
            panic!()
        };
        assert!((30..=70).contains(&judged.chance), "{offer}: {judged:?}");
        if let Swap2Step::Place(stones) = step(&offer, Level::Medium, seed) {
            assert_eq!(stones.len(), 2);
            added_to += 1;
        }
        assert!(seen.insert(offer.to_string()));
    }
    assert!(added_to > 0);
}
