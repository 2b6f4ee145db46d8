//! Puzzles: their lengths, their defence, and how they sit beside the game.

mod common;

use common::{page::*, worker::Worker, *};
use noughts::{
    Game, Ruleset,
    protocol::{Answer, Difficulty, Puzzle, Question},
    state::{Action, Alert, Hinting, Save, State},
};
use std::collections::HashSet;

fn compose(difficulty: Difficulty, seed: u64) -> Puzzle {
    let Answer::Puzzle(Ok((puzzle, _))) = Worker::new().ask(&Question::Compose(difficulty, seed))
    else {
        panic!()
    };
    puzzle
}

/// By the rules alone: can the side to move force a win in this many moves?
fn wins_in(game: &Game, moves: usize) -> bool {
    let position = game.position();
    position.legal_moves().any(|point| position.would_win(point, position.to_play()))
        || (moves > 1
            && position.legal_moves().any(|point| loses_in(&after(game, point), moves - 1)))
}

fn loses_in(game: &Game, moves: usize) -> bool {
    let position = game.position();
    // Blocks first, since they refute most quickly.
    let mut replies: Vec<_> = position.legal_moves().collect();
    replies.sort_by_cached_key(|&point| !position.would_win(point, position.to_play().other()));
    !replies.is_empty() && replies.into_iter().all(|point| wins_in(&after(game, point), moves))
}

fn opened(worker: &mut Worker, text: &str) -> State {
    let mut state = State::new(0);
    worker.settle(&mut state, Action::opening(text, Ruleset::CLASSIC).unwrap());
    state
}

#[test]
fn small_puzzles_have_the_stated_length_and_accept_exactly_the_winning_moves() {
    let (mut worker, mut sides) = (Worker::new(), HashSet::new());
    for (difficulty, seed) in Difficulty::ALL.into_iter().skip(1).cycle().zip(0..36) {
        let puzzle = compose(difficulty, seed);
        sides.insert(puzzle.game.ruleset().width());
        if puzzle.game.ruleset().width() > 6 {
            continue;
        }
        assert!(
            wins_in(&puzzle.game, difficulty.moves())
                && !wins_in(&puzzle.game, difficulty.moves() - 1),
            "{puzzle}"
        );
        for point in puzzle.game.position().legal_moves() {
            let mut state = opened(&mut worker, &puzzle.to_string());
            worker.settle(&mut state, Action::Play(point));
            let accepted = !state.desk.attempt.unwrap().is_failed();
            assert_eq!(
                accepted,
                loses_in(&after(&puzzle.game, point), puzzle.moves - 1),
                "{puzzle}: {point}"
            );
        }
    }
    assert!(sides.contains(&3) && sides.contains(&15), "{sides:?}");
}

#[test]
fn hints_solve_any_puzzle_and_the_defence_makes_it_last() {
    let mut worker = Worker::new();
    for (difficulty, seed) in Difficulty::ALL.into_iter().skip(1).cycle().zip(100..124) {
        let mut state = opened(&mut worker, &compose(difficulty, seed).to_string());
        for _ in 0..difficulty.moves() {
            worker.settle(&mut state, Action::Hint);
            let Hinting::Shown(hint) = state.hinting.clone() else {
                panic!("over too soon: {}", state.game())
            };
            worker.settle(&mut state, Action::Play(hint.cell));
        }
        assert_eq!((state.record.puzzles.solved(difficulty), score(&state)), (1, [0, 0, 0]));
    }
}

#[test]
fn a_daily_puzzle_is_the_same_everywhere_and_counts_once_towards_a_streak() {
    let mut worker = Worker::new();
    let (mut state, mut elsewhere) = (State::new(1), State::new(2));
    for (day, streak, solved) in [(20_000, 1, 1), (20_001, 2, 2), (20_001, 2, 2), (20_005, 1, 3)] {
        worker.settle(&mut state, Action::DailyPuzzle(day));
        Worker::new().settle(&mut elsewhere, Action::DailyPuzzle(day));
        assert_eq!(state.link_text(), elsewhere.link_text());
        while state.can_hint() {
            worker.settle(&mut state, Action::Hint);
            let Hinting::Shown(hint) = state.hinting.clone() else { panic!() };
            worker.settle(&mut state, Action::Play(hint.cell));
        }
        let progress = state.record.puzzles;
        assert_eq!(
            (progress.streak, progress.easy + progress.medium + progress.hard),
            (streak, solved)
        );
    }
}

#[test]
fn a_false_puzzle_link_is_refused() {
    for text in ["moves=b2a1&puzzle=3", "moves=a1b1a2b2&puzzle=4"] {
        let state = opened(&mut Worker::new(), text);
        assert!(matches!(state.alerts[..], [Alert::BadLink(_)]) && state.desk.attempt.is_none());
    }
    assert!(
        Action::opening("puzzle=9", Ruleset::CLASSIC)
            .unwrap_err()
            .to_string()
            .contains("2, 3 or 4")
    );
}

/// Every later release must open this file. Never change it.
#[test]
fn a_puzzle_saved_by_version_1_opens() {
    let attempt = Save::read(include_str!("fixtures/save-1-puzzle.txt").trim_end())
        .unwrap()
        .desk
        .attempt
        .unwrap();
    assert_eq!(
        (attempt.puzzle.to_string().as_str(), attempt.day),
        ("board=3x3&win=3&moves=b2b1&puzzle=3", Some(20812))
    );
    assert_eq!((attempt.moves_left(), attempt.is_failed()), (2, false));
}
