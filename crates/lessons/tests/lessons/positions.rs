//! Every example and task, against its lesson's criterion.

use crate::{criteria::Criterion, fours, proofs::Prover};
use noughts_lessons::all;
use noughts_protocol::{Goal, Puzzle};
use noughts_rules::{Game, Outcome, Point};

/// A move that is called right must not lose within this many of the opponent's moves.
const HORIZON: usize = 3;

#[test]
fn each_example_shows_a_right_move() {
    let prover = &mut Prover::new();
    for lesson in all() {
        let (example, criterion) = (lesson.example(), Criterion::of(lesson.key));
        let line = &example.history()[example.moves().len()..];
        let moves = line.len().div_ceil(2);
        let right = criterion.right_moves(prover, &example, moves);
        assert!(right.contains(&line[0]), "{}", lesson.key);

        if matches!(criterion, Criterion::Wins | Criterion::WinsByFours) {
            assert_eq!(quickest(prover, criterion, &example, moves), Some(moves), "{}", lesson.key);
            let won = Outcome::Won(example.position().to_play());
            assert_eq!(example.at(usize::MAX).position().outcome(), Some(won), "{}", lesson.key);
        } else {
            assert!(!prover.loses_with(&example, line[0], HORIZON), "{}", lesson.key);
        }
    }
}

#[test]
fn each_task_accepts_just_the_right_moves() {
    let prover = &mut Prover::new();
    for lesson in all() {
        let criterion = Criterion::of(lesson.key);
        for task in lesson.tasks() {
            let right = criterion.right_moves(prover, &task.game, task.moves);
            let choices = task.game.position().legal_moves().count();
            assert!((1..=choices / 2).contains(&right.len()), "{task}: {}", names(&right));
            match &task.goal {
                Goal::Win => check_win(prover, Criterion::Wins, criterion, &task),
                Goal::WinByFours => check_win(prover, Criterion::WinsByFours, criterion, &task),
                Goal::Stop(answers) | Goal::Find(answers) => {
                    assert_eq!(names(answers), names(&right), "{task}");
                    check_answers(prover, criterion, &task, answers);
                }
            }
        }
    }
}

fn check_win(prover: &mut Prover, of_goal: Criterion, of_lesson: Criterion, task: &Puzzle) {
    assert_eq!(of_goal, of_lesson, "{task}");
    assert_eq!(quickest(prover, of_goal, &task.game, task.moves), Some(task.moves), "{task}");
    // Nor may any other kind of win be quicker.
    if of_goal == Criterion::WinsByFours {
        assert_eq!(prover.quickest_win(&task.game, task.moves), Some(task.moves), "{task}");
    }
}

/// No answer may lose soon, and no other move may be better than the answers.
fn check_answers(prover: &mut Prover, criterion: Criterion, task: &Puzzle, answers: &[Point]) {
    for &answer in answers {
        assert!(!prover.loses_with(&task.game, answer, HORIZON), "{task}: {answer}");
    }
    let others = task.game.position().legal_moves().filter(|point| !answers.contains(point));
    for other in others {
        if matches!(task.goal, Goal::Stop(_)) {
            assert!(prover.loses_with(&task.game, other, HORIZON), "{task}: {other}");
        } else if criterion != Criterion::KeepsValue {
            assert!(!prover.wins_with(&task.game, other, HORIZON), "{task}: {other}");
        }
    }
}

fn quickest(prover: &mut Prover, criterion: Criterion, game: &Game, limit: usize) -> Option<usize> {
    match criterion {
        Criterion::WinsByFours => fours::quickest(game.position(), limit),
        _ => prover.quickest_win(game, limit),
    }
}

/// The names of the cells, in one order whatever order they come in.
fn names(points: &[Point]) -> String {
    let mut names: Vec<_> = points.iter().map(Point::to_string).collect();
    names.sort();
    names.join(" ")
}
