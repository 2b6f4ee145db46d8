//! Puzzles: their lengths, their defence, and how they sit beside the game.

use crate::common::*;
use noughts_protocol::{Answer, Compose, Daily, DailySize, Puzzle, PuzzleKind, Question};
use noughts_rules::{Game, Ruleset};
use noughts_state::{Action, Alert, Destination, State, screens::puzzle::PuzzleAction};
use noughts_testkit::{after, cell, game, worker::Worker};
use std::collections::HashSet;

fn compose(moves: usize, seed: u64) -> Puzzle {
    let request =
        Compose { home: Ruleset::CLASSIC, kind: PuzzleKind::Win(moves), seed, seen: Vec::new() };
    let Answer::Puzzle(Ok((puzzle, _))) = Worker::new().ask(&Question::Compose(request)) else {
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
    for (moves, seed) in (2..=4).cycle().zip(0..36) {
        let puzzle = compose(moves, seed);
        sides.insert(puzzle.game.ruleset().width());
        if puzzle.game.ruleset().width() > 6 {
            continue;
        }
        assert!(wins_in(&puzzle.game, moves) && !wins_in(&puzzle.game, moves - 1), "{puzzle}");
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
    for (moves, seed) in (2..=4).cycle().zip(100..124) {
        let mut state = opened(&mut worker, &compose(moves, seed).to_string());
        for _ in 0..moves {
            worker.settle(&mut state, Action::Hint);
            let Some(hint) = state.feedback().hint().cloned() else {
                panic!("over too soon: {}", state.game())
            };
            worker.settle(&mut state, Action::Move(hint.cell));
        }
        assert_eq!((solved(&state, PuzzleKind::Win(moves)), score(&state)), (1, [0, 0, 0]));
    }
}

fn solve(worker: &mut Worker, state: &mut State, action: impl Into<Action>) {
    worker.settle(state, action);
    worker.follow_hints(state);
    assert_eq!(headline(state), "Solved!", "{}", state.link_text());
}

fn solved(state: &State, kind: PuzzleKind) -> u32 {
    state.library().puzzles_solved(ONE, state.subject_to_learn(), kind)
}

#[test]
fn every_kind_of_puzzle_is_of_the_game_on_the_board_and_so_is_the_next() {
    let mut worker = Worker::new();
    let boards = ["board=5x5&win=4", "board=15x15", "board=15x15&rule=exact", "rule=renju"];
    for board in boards.into_iter().chain(["rule=gravity", "rule=ultimate", "rule=vanishing"]) {
        let ruleset = game(board).ruleset();
        for kind in PuzzleKind::offered(ruleset) {
            let mut state = opened(&mut worker, board);
            solve(&mut worker, &mut state, Destination::Puzzle(kind));
            let (first, next) = (state.link_text(), step(&state, "Next puzzle"));
            solve(&mut worker, &mut state, next);
            assert_eq!((state.game().ruleset(), solved(&state, kind)), (ruleset, 2), "{first}");
            solve(&mut worker, &mut State::new(1), link(&first));
        }
    }
}

#[test]
fn classic_stays_the_subject_through_its_larger_boards() {
    let (mut worker, mut state, mut widths) = (Worker::new(), State::new(0), HashSet::new());
    for _ in 0..12 {
        worker.settle(&mut state, Destination::Puzzle(PuzzleKind::Win(2)));
        widths.insert(state.game().ruleset().width());
        assert_eq!(state.subject_to_learn(), Ruleset::CLASSIC);
    }
    assert!(widths.len() > 2, "{widths:?}");
}

#[test]
fn a_puzzle_that_was_only_looked_at_does_not_come_again() {
    let (mut worker, mut state, mut seen) = (Worker::new(), State::new(0), HashSet::new());
    for _ in 0..150 {
        worker.settle(&mut state, Destination::Puzzle(PuzzleKind::Win(1)));
        assert!(seen.insert(state.game().position().clone()), "{}", state.game());
    }
}

#[test]
fn a_wrong_defence_is_answered_and_can_be_tried_again() {
    let mut worker = Worker::new();
    let mut state = opened(&mut worker, "moves=a1b2a2&puzzle=stop");
    assert_eq!(headline(&state), "Stop them");
    worker.settle(&mut state, Action::Move(cell("c3")));
    assert_eq!(
        (headline(&state).as_str(), state.game().moves().last()),
        ("Not quite", Some(&cell("a3")))
    );
    press(&mut state, "Try again");
    worker.settle(&mut state, Action::Move(cell("a3")));
    assert_eq!((headline(&state).as_str(), solved(&state, PuzzleKind::Stop)), ("Solved!", 1));
}

#[test]
fn each_daily_puzzle_counts_once_and_a_missed_day_costs_nothing() {
    let (mut worker, mut state) = (Worker::new(), State::new(1));
    for (day, count) in [(20_005, 1), (20_000, 2), (20_009, 3), (20_009, 3)] {
        let daily = Daily { day, size: DailySize::Small };
        solve(&mut worker, &mut state, Destination::DailyPuzzle(daily));
        let cards = |today| {
            state.learn_view(today).dailies.map(|card| (card.is_solved_today, card.days_solved))
        };
        assert_eq!(cards(day), [(true, count), (false, 0)]);
        assert_eq!(cards(30_000), [(false, count), (false, 0)]);
    }
}

#[test]
fn a_puzzle_counts_once_by_what_it_is() {
    let (mut worker, mut sender, mut state) = (Worker::new(), State::new(1), State::new(2));
    let daily = Daily { day: 20_001, size: DailySize::Big };
    worker.settle(&mut sender, Destination::DailyPuzzle(daily));
    solve(&mut worker, &mut state, Destination::Link(sender.link_text(), daily.day));
    assert_eq!(state.library().dailies_solved(ONE), [daily].into());
    for text in ["moves=a1b1b2c3&puzzle=2", "moves=b2c3a1b1&puzzle=2"] {
        solve(&mut worker, &mut state, link(text));
        solve(&mut worker, &mut state, PuzzleAction::Restart);
    }
    assert_eq!(solved(&state, PuzzleKind::Win(2)), 1);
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
