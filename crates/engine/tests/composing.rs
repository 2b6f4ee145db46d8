//! Composing and checking puzzles, as the worker does.

use noughts_engine::{Engine, coach};
use noughts_protocol::{Answer, Day, Difficulty, Puzzle, PuzzleFault, Question};
use noughts_rules::{Game, Ruleset, Variant};
use std::{cell::Cell, collections::HashSet};

/// Every release must give these on these days: players compare them.
const DAILIES: [(Day, &str); 4] = [
    (20810, "board=7x7&win=4&moves=d3d4e4e3d5c2f5g6c5e5b4c6c3&puzzle=4"),
    (20811, "board=3x3&win=3&moves=a1c3b1c1c2&puzzle=2"),
    (20812, "board=9x9&win=5&moves=f6e6f5f7d5e5e4f3d3c2d6d2e7d8d4d7&puzzle=3"),
    (20915, "board=9x9&win=5&moves=f5f6e4e5g6d4d5d3g7c6g5g4d6c3b2f3c5e7e8b3e3i8&puzzle=4"),
];

/// The answer, and how often the clock was read. Each reading finds it a minute later.
fn ask(question: &Question) -> (Answer, u32) {
    let readings = Cell::new(0);
    let clock = || f64::from(readings.replace(readings.get() + 1)) * 60_000.0;
    (coach::answer(&mut Engine::new(1 << 20), question, &clock).unwrap(), readings.get())
}

fn puzzle(text: &str) -> Puzzle {
    Puzzle::from_link(text, &text.parse().unwrap()).unwrap().unwrap()
}

fn verify(text: &str, today: Day) -> Result<Option<Day>, PuzzleFault> {
    let (Answer::Puzzle(found), _) = ask(&Question::Verify(puzzle(text), today)) else { panic!() };
    found.map(|(opened, day)| {
        assert_eq!(opened, puzzle(text));
        day
    })
}

#[test]
fn daily_puzzles_stay_as_released_whatever_the_clock_says() {
    for (day, text) in DAILIES {
        assert_eq!(ask(&Question::Daily(day)).0, Answer::Puzzle(Ok((puzzle(text), Some(day)))));
        assert_eq!(puzzle(text).difficulty(), Difficulty::of_day(day));
    }
}

#[test]
fn long_work_keeps_reading_the_clock() {
    let slow = puzzle("board=20x20&moves=j10a1k11a20&puzzle=4");
    let opening: Game = "board=20x20&win=4&moves=j10".parse().unwrap();
    for (question, least) in [
        (Question::Daily(DAILIES[3].0), 1000),
        (Question::Verify(slow, 0), 5),
        (Question::Defend(opening, 4), 5),
    ] {
        let readings = ask(&question).1;
        assert!(readings >= least, "{readings} readings");
    }
}

#[test]
fn a_link_to_todays_puzzle_is_the_daily_one() {
    let (day, text) = DAILIES[1];
    assert_eq!(verify(text, day), Ok(Some(day)));
    assert_eq!(verify("moves=b1c1a1c3c2&puzzle=2", day), Ok(Some(day)), "the same position");
    assert_eq!(verify("moves=c1a3b1a1a2&puzzle=2", day), Ok(None), "its mirror image");
    assert_eq!(verify(text, day + 1), Ok(None));
    assert_eq!(verify(text, day + 3), Ok(None));
}

#[test]
fn a_link_to_another_board_is_checked_without_composing_the_daily_puzzle() {
    let (other, slow_day) = (puzzle(DAILIES[0].1), DAILIES[3].0);
    let readings = |day| ask(&Question::Verify(other.clone(), day)).1;
    assert_eq!(readings(slow_day), readings(slow_day + 1));
}

#[test]
fn a_claim_is_called_false_only_when_that_is_proved() {
    for (text, verdict) in [
        ("moves=a1b1a2b2&puzzle=1", Ok(None)),
        ("moves=b2b1&puzzle=3", Ok(None)),
        ("rule=exact&moves=b2b1&puzzle=3", Ok(None)),
        ("board=4x4&win=3&rule=exact&moves=b2b1&puzzle=2", Ok(None)),
        ("board=9x9&win=3&rule=exact&moves=e5a1&puzzle=2", Err(PuzzleFault::CannotCheck)),
        ("moves=b2a1&puzzle=3", Err(PuzzleFault::NoSuchWin)),
        ("rule=exact&moves=b2a1&puzzle=3", Err(PuzzleFault::NoSuchWin)),
        ("moves=a1b1a2b2&puzzle=4", Err(PuzzleFault::NoSuchWin)),
        ("moves=a1b1a2b2a3&puzzle=1", Err(PuzzleFault::NoSuchWin)),
    ] {
        assert_eq!(verify(text, 0), verdict, "{text}");
    }
}

#[test]
fn a_starter_puzzle_is_a_win_in_one_on_three_by_three() {
    let mut seen = HashSet::new();
    for seed in 0..40 {
        let (Answer::Puzzle(Ok((found, None))), _) =
            ask(&Question::Compose(Difficulty::Starter, seed, Variant::Free))
        else {
            panic!()
        };
        assert_eq!((found.game.ruleset(), found.moves), (Ruleset::CLASSIC, 1));
        assert_eq!(verify(&found.to_string(), 0), Ok(None));
        let position = found.game.position();
        let (wins, misses): (Vec<_>, Vec<_>) =
            position.legal_moves().partition(|&cell| position.would_win(cell, position.to_play()));
        assert!(!wins.is_empty() && !misses.is_empty(), "{found}");
        let mut missed = found.game.clone();
        missed.play(misses[0]).unwrap();
        assert!(matches!(ask(&Question::Defend(missed, 0)).0, Answer::Defence(_, true)));
        seen.insert(position.clone());
    }
    assert!(seen.len() > 30, "{}", seen.len());
}
