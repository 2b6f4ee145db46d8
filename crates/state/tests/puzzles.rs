//! Puzzles: their lengths, their defence, and how they sit beside the game.

use crate::common::*;
use noughts_protocol::{Answer, Difficulty, Puzzle, Question};
use noughts_rules::{Game, Variant};
use noughts_state::{Action, Alert, Destination, State, screens::puzzle::PuzzleAction};
use noughts_testkit::{after, cell, worker::Worker};
use std::collections::HashSet;

fn compose(difficulty: Difficulty, seed: u64) -> Puzzle {
    let Answer::Puzzle(Ok((puzzle, _))) =
        Worker::new().ask(&Question::Compose(difficulty, seed, Variant::Free))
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
    worker.settle(&mut state, link(text));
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
            worker.settle(&mut state, Action::Move(point));
            let accepted = headline(&state) != "Not quite";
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
            let Some(hint) = state.feedback().hint().cloned() else {
                panic!("over too soon: {}", state.game())
            };
            worker.settle(&mut state, Action::Move(hint.cell));
        }
        assert_eq!(
            (state.library().puzzles().solved(Variant::Free, difficulty), score(&state)),
            (1, [0, 0, 0])
        );
    }
}

fn solve(state: &mut State, action: impl Into<Action>) {
    let mut worker = Worker::new();
    worker.settle(state, action);
    while state.view().available.hint {
        worker.settle(state, Action::Hint);
        let cell = state.feedback().hint().unwrap().cell;
        worker.settle(state, Action::Move(cell));
    }
}

fn solved(state: &State) -> u32 {
    Difficulty::ALL
        .into_iter()
        .map(|difficulty| state.library().puzzles().solved(Variant::Free, difficulty))
        .sum()
}

#[test]
fn a_daily_puzzle_counts_once_towards_a_streak_whatever_the_date_has_been() {
    let mut state = State::new(1);
    for (day, streak, count) in [(20_005, 1, 1), (20_000, 1, 2), (20_001, 2, 3), (20_001, 2, 3)] {
        solve(&mut state, Destination::DailyPuzzle(day));
        assert_eq!((state.library().puzzles().streak(day), solved(&state)), (streak, count));
    }
}

#[test]
fn a_puzzle_counts_once_by_what_it_is() {
    let (mut sender, mut state) = (State::new(1), State::new(2));
    Worker::new().settle(&mut sender, Destination::DailyPuzzle(20_001));
    solve(&mut state, Destination::Link(sender.link_text(), 20_001));
    assert!(state.library().puzzles().has_solved_daily(20_001));
    for text in ["moves=a1b1b2c3&puzzle=2", "moves=b2c3a1b1&puzzle=2"] {
        solve(&mut state, link(text));
        solve(&mut state, PuzzleAction::Restart);
    }
    assert_eq!(solved(&state), 2);
}

#[test]
fn a_link_leaves_a_way_back_to_the_puzzle() {
    let mut worker = Worker::new();
    let mut state = opened(&mut worker, "moves=b2b1&puzzle=3");
    worker.settle(&mut state, Action::Move(cell("a1")));
    let attempt = state.view();
    assert_eq!(headline(&state), "Win in 2 moves");
    for text in ["moves=c3", "moves=b2a1&puzzle=3"] {
        worker.settle(&mut state, link(text));
        state.apply(Destination::WaitingPuzzle);
        assert_eq!(state.view(), attempt);
    }
}

#[test]
fn a_false_puzzle_link_is_refused() {
    for text in ["moves=b2a1&puzzle=3", "moves=a1b1a2b2&puzzle=4", "puzzle=9"] {
        let state = opened(&mut Worker::new(), text);
        assert!(matches!(state.feedback().alerts[..], [Alert::BadPuzzle(_) | Alert::BadLink(_)]));
        assert!(state.is_playing());
    }
}
