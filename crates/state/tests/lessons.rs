//! The lesson screen, with every lesson played through.

use crate::common::*;
use noughts_protocol::{Goal, Puzzle};
use noughts_rules::{Game, Point};
use noughts_state::{Action, Destination, State, screens::lesson::LessonAction};
use noughts_testkit::{cell, game, worker::Worker};

fn opened(key: &'static str) -> State {
    let mut state = State::new(0);
    let example = noughts_lessons::Lesson::find(key).unwrap().example();
    open(&mut state, &Game::new(example.ruleset()).to_string());
    state.apply(Destination::Lesson(key));
    state
}

fn press_leading(state: &mut State) {
    let leading = state.view().next_steps.into_iter().find(|step| step.leads);
    state.apply(leading.unwrap().action.unwrap());
}

fn skip_example(state: &mut State) {
    while !state.view().available.hint {
        press_leading(state);
    }
}

fn star(state: &State) -> Option<Point> {
    let board = state.view().board;
    board
        .game
        .ruleset()
        .points()
        .zip(board.cells)
        .find(|(_, look)| look.glowing)
        .map(|(point, _)| point)
}

/// The moves that a child would find by looking: a win, or else a block.
fn obvious(state: &State) -> Point {
    let position = state.game().position();
    let block = || position.legal_moves().find(|&point| !position.loses_at_once(point));
    position.winning_moves().next().or_else(block).unwrap()
}

#[test]
fn every_lesson_can_be_finished_by_hints_and_then_gives_one_star() {
    let mut worker = Worker::new();
    for lesson in noughts_lessons::all() {
        let mut state = opened(lesson.key);
        for task in lesson.tasks() {
            skip_example(&mut state);
            assert_eq!(state.game(), &task.game);
            worker.follow_hints(&mut state);
            assert!(["Solved!", "Lesson done!"].contains(&headline(&state).as_str()), "{task}");
        }
        let stars = [ONE, TWO].map(|person| state.library().stars(person, lesson.key));
        assert_eq!((stars, games(&state).len()), ([1, 0], 0), "{}", lesson.key);
    }
}

#[test]
fn a_position_with_listed_answers_accepts_those_and_no_other() {
    let mut worker = Worker::new();
    for lesson in noughts_lessons::all() {
        let mut state = opened(lesson.key);
        for Puzzle { game, goal, .. } in lesson.tasks() {
            skip_example(&mut state);
            if let Goal::Stop(answers) | Goal::Find(answers) = goal {
                for point in game.position().legal_moves() {
                    let mut tried = state.clone();
                    tried.apply(Action::Move(point));
                    let is_accepted =
                        ["Solved!", "Lesson done!"].contains(&headline(&tried).as_str());
                    assert_eq!(is_accepted, answers.contains(&point), "{game}: {point}");
                }
            }
            worker.follow_hints(&mut state);
        }
    }
}

#[test]
fn stars_and_the_leading_button_take_a_child_through_the_first_three_lessons() {
    let mut worker = Worker::new();
    for board in ["board=3x3", "rule=gravity"] {
        let path = &noughts_lessons::path(game(board).ruleset())[..3];
        let mut state = opened(path[0].key);
        while state.library().stars(ONE, path[2].key) == 0 {
            match star(&state) {
                Some(star) => state.apply(Action::Move(star)),
                None if state.view().board.takes_moves => {
                    let point = obvious(&state);
                    worker.settle(&mut state, Action::Move(point));
                }
                None => press_leading(&mut state),
            }
        }
        assert!(path.iter().all(|lesson| state.library().stars(ONE, lesson.key) == 3), "{board}");
        let next: Vec<bool> = state.learn_view(0).lessons.iter().map(|card| card.is_next).collect();
        assert_eq!(next[..5], [false, false, false, true, false]);
    }
}

#[test]
fn a_slip_costs_one_star_and_a_worse_try_takes_none_away() {
    let (mut worker, mut state) = (Worker::new(), opened("classic-three"));
    for (slips, stars) in [(1, 2), (3, 2), (0, 3)] {
        state.apply(Destination::Lesson("classic-three"));
        for task in 0..3 {
            skip_example(&mut state);
            let right = obvious(&state);
            if task < slips {
                let position = state.game().position().clone();
                let wrong = position.legal_moves().find(|&point| position.ends_in(point).is_none());
                worker.settle(&mut state, Action::Move(wrong.unwrap()));
                state.apply(LessonAction::Next);
                assert_eq!(headline(&state), "Not quite");
                press(&mut state, "Try again");
            }
            // A double tap must not count the position twice.
            repeat(&mut state, Action::Move(right), 2);
        }
        assert_eq!(state.library().stars(ONE, "classic-three"), stars);
    }
}

#[test]
fn a_lesson_survives_a_reload_and_leaves_the_game_as_it_was() {
    let mut tab = Browser::default().tab();
    tab.play("b2");
    tab.send(Destination::Lesson("classic-three"));
    tab.send(Action::Move(cell("b2")));
    assert_eq!(headline(&tab.state), "Play on the star");
    (0..2).for_each(|_| tab.send(LessonAction::Next));
    tab.send(Action::Move(obvious(&tab.state)));
    let before = tab.state.view();
    tab.reload();
    assert_eq!(tab.state.view(), before);
    tab.send(Action::Back);
    assert_eq!(tab.state.game(), &game("b2"));
}

#[test]
fn a_hint_costs_its_star_even_after_a_reload() {
    let mut tab = Browser::default().tab();
    tab.send(Destination::Lesson("classic-three"));
    for task in 0..3 {
        skip_example(&mut tab.state);
        if task == 0 {
            Worker::new().settle(&mut tab.state, Action::Hint);
            tab.send(Action::CloseDialog);
            tab.reload();
        }
        tab.send(Action::Move(obvious(&tab.state)));
    }
    assert_eq!(tab.state.library().stars(ONE, "classic-three"), 2);
}

#[test]
fn a_hint_at_a_checked_answer_is_no_guess() {
    let mut state = opened("gravity-keep-empty");
    skip_example(&mut state);
    Worker::new().settle(&mut state, Action::Hint);
    assert!(remark(&state).starts_with("Play here."), "{}", remark(&state));
}
