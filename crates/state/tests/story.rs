//! The story that a review tells, and "Show why".

use crate::common::*;
use noughts_rules::{Outcome, Player};
use noughts_state::{Action, Destination, State, board::CellLook, view::Panel};
use noughts_testkit::worker::Worker;

fn reviewed(text: &str) -> (Worker, State) {
    let (mut worker, mut state) = (Worker::new(), State::new(0));
    state.apply(Action::Rename(ONE, "Ann".into()));
    state.apply(Action::Rename(TWO, "Bob".into()));
    open(&mut state, text);
    worker.settle(&mut state, Destination::Review);
    (worker, state)
}

fn take(worker: &mut Worker, state: &mut State, label: &str) {
    let action = step(state, label);
    worker.settle(state, action);
}

fn cells_that(state: &State, is_so: fn(&CellLook) -> bool) -> Vec<String> {
    let board = state.view().board;
    let cells = board.game.ruleset().points().zip(&board.cells);
    cells.filter(|(_, look)| is_so(look)).map(|(point, _)| point.to_string()).collect()
}

fn moments(state: &State) -> Vec<(usize, bool)> {
    state.view().moments.iter().map(|moment| (moment.number, moment.is_praise)).collect()
}

/// Returns the remark at each step.
fn show_why(worker: &mut Worker, state: &mut State) -> Vec<String> {
    take(worker, state, "Show why");
    let mut remarks = vec![remark(state)];
    while steps(state).contains(&"Next".into()) {
        let moves = state.game().moves().len();
        take(worker, state, "Next");
        assert_eq!(state.game().moves().len(), moves + 1);
        remarks.push(remark(state));
    }
    remarks
}

#[test]
fn a_game_that_was_lost_from_the_start_still_shows_the_missed_block() {
    let (mut worker, mut state) = reviewed("rule=vanishing&moves=a2b1b2a3c2");
    assert_eq!(headline(&state), "Move 4, by Bob");
    assert!(remark(&state).contains("It blocks the row"), "{}", remark(&state));
    assert_eq!(cells_that(&state, |look| look.better), ["c2"]);
    assert_eq!(cells_that(&state, |look| look.about), ["a2", "b2"]);
    take(&mut worker, &mut state, "Try from here");
    assert!(!remark(&state).contains("earlier move"), "{}", remark(&state));
}

#[test]
fn practice_says_that_an_earlier_move_may_do_better_only_if_one_may() {
    for (text, has_hope) in
        [("moves=a1b1a2b2a3", true), ("board=4x4&win=3&moves=b2a1c2a2d2", false)]
    {
        let (mut worker, mut state) = reviewed(text);
        state.apply(Action::Step(4));
        take(&mut worker, &mut state, "Try from here");
        assert_eq!(remark(&state).contains("an earlier move may do better"), has_hope, "{text}");
    }
}

#[test]
fn the_story_has_at_most_three_turning_points_and_one_thing_done_well() {
    // Both sides miss wins and blocks, again and again.
    let (_, mut state) = reviewed("rule=gravity&moves=a1g1b1g2c1g3a2f1a3f2a4");
    let story = moments(&state);
    assert_eq!(story.iter().filter(|moment| !moment.1).count(), 3, "{story:?}");
    assert_eq!(story.iter().filter(|moment| moment.1).count(), 1, "{story:?}");
    assert!(state.view().moments.iter().any(|moment| moment.is_shown));
    for (number, is_praise) in story {
        state.apply(Action::Step(number));
        assert_eq!(remark(&state).starts_with("Well played!"), is_praise);
        assert_eq!(cells_that(&state, |look| look.better).len(), usize::from(!is_praise));
    }
}

#[test]
fn praise_goes_to_the_person_and_they_are_called_you() {
    let (_, mut state) = reviewed("moves=a1b2c3a3c1c2b1&x=best");
    assert_eq!(headline(&state), "Move 4, by you");
    let (praised, _) = moments(&state).into_iter().find(|moment| moment.1).unwrap();
    state.apply(Action::Step(praised));
    assert_eq!(headline(&state), "Move 2, by you");
    state.apply(Action::Step(5));
    assert_eq!(
        (headline(&state), remark(&state)),
        ("Move 5, by Computer".into(), "Computer can force a win.".into())
    );
}

#[test]
fn a_hint_names_the_opponent() {
    let (mut worker, mut state) = (Worker::new(), State::new(0));
    state.apply(Action::Rename(TWO, "Bob".into()));
    open(&mut state, "moves=a1b1b2c3");
    worker.settle(&mut state, Action::Hint);
    assert!(remark(&state).contains("Bob"), "{}", remark(&state));
}

#[test]
fn show_why_marks_each_threat_and_stops_at_the_fork() {
    let (mut worker, mut state) = reviewed("moves=a1b2c3a3c1c2b1");
    let remarks = show_why(&mut worker, &mut state);
    assert_eq!(cards(&state), ["Ann", "Bob"]);
    assert_eq!(cells_that(&state, |look| look.danger), ["b1", "c2"]);
    assert!(
        matches!(&remarks[..], [only] if only.ends_with("Now nothing can stop Ann.")),
        "{remarks:?}"
    );
    assert_eq!(state.game().position().outcome(), None);
}

#[test]
fn show_why_names_a_threat_before_any_lesser_fact() {
    let (mut worker, mut state) = reviewed("moves=a1b1a2b2a3");
    take(&mut worker, &mut state, "Show why");
    assert_eq!(cells_that(&state, |look| look.danger).len(), 1);
    assert_eq!(remark(&state), "It threatens to win on the next move.");
}

#[test]
fn show_why_shows_the_win_that_was_missed_and_not_the_one_handed_over() {
    // X could win on a3, and lets O win on b3.
    let (mut worker, mut state) = reviewed("moves=a1b1a2b2c3b3");
    assert!(remark(&state).contains("Ann missed a win"), "{}", remark(&state));
    show_why(&mut worker, &mut state);
    assert_eq!(state.game().position().outcome(), Some(Outcome::Won(Player::X)));
}

#[test]
fn show_why_explains_every_step_and_does_not_play_a_long_win_out() {
    let (mut worker, mut state) = reviewed("rule=gravity&moves=d1e1e2f1c1f2f3d2c2d3b1e3e4d4a1");
    let flaws = moments(&state).into_iter().filter(|moment| !moment.1);
    for (number, _) in flaws {
        state.apply(Action::Step(number));
        let remarks = show_why(&mut worker, &mut state);
        assert!(
            remarks.len() <= 15 && remarks.iter().all(|remark| !remark.is_empty()),
            "{remarks:?}"
        );
        let last = state.game().moves().len();
        state.apply(Action::Undo);
        assert_eq!(state.game().moves().len(), last - usize::from(remarks.len() > 1));
        state.apply(Action::Back);
    }
}

#[test]
fn a_study_finds_fault_with_the_same_moves_as_its_review() {
    for text in
        ["moves=b2b1b3a1c1a3a2c2c3", "moves=a1b1a2b2a3", "board=15x15&moves=h8h9i8i9j8a1k8g8l8"]
    {
        let (_, mut state) = reviewed(text);
        let Panel::Review(graph) = state.view().panel else { panic!() };
        state.apply(Destination::Study);
        assert!(!graph.flaws.is_empty());
        assert_eq!(study_panel(&state).graph.flaws, graph.flaws, "{text}");
    }
}

#[test]
fn a_study_is_as_sure_of_a_mistake_as_its_review() {
    let (_, mut state) = reviewed("moves=a1b1a2b2a3");
    assert!(remark(&state).starts_with("This move lost the game."));
    state.apply(Destination::Study);
    assert_eq!(english(&study_panel(&state).graph.verdict(2).unwrap()), "A mistake.");
}

#[test]
fn an_overlooked_win_matters_more_to_the_story_than_the_opening() {
    let (_, state) = reviewed("rule=gravity&moves=a1g1b1g2c1g3a2f1a3f2a4");
    let flaws = moments(&state).into_iter().filter(|moment| !moment.1);
    assert_eq!(flaws.map(|moment| moment.0).collect::<Vec<_>>(), [8, 9, 10]);
}

#[test]
fn a_missed_win_is_explained_by_the_attack() {
    let (_, mut state) = reviewed("moves=b2b1b3a1c1a3a2c2c3");
    state.apply(Action::Step(3));
    assert!(remark(&state).ends_with("It leads to two ways to win."), "{}", remark(&state));
}

#[test]
fn show_why_calls_the_only_person_you() {
    let (mut worker, mut state) = reviewed("moves=a1b2c3a3c1c2b1&x=best");
    let remarks = show_why(&mut worker, &mut state);
    assert!(remarks[0].contains("you can block only one"), "{remarks:?}");
}

#[test]
fn a_set_up_that_was_lost_is_not_blamed_on_the_board() {
    let (_, mut state) = reviewed("board=3x3&setx=a1c1&seto=b1&turn=x&moves=c3b2c2");
    state.apply(Action::Step(0));
    assert_eq!(remark(&state), "Bob was lost from the start. From this set-up X can force a win.");
}

#[test]
fn a_hint_among_move_values_has_one_star_and_recommends_no_losing_square() {
    let (mut worker, mut state) = (Worker::new(), State::new(0));
    state.apply(Action::Configure(noughts_state::Settings { values: true, ..Default::default() }));
    open(&mut state, "rule=misere&moves=b3c1a1a3b2a2");
    worker.settle(&mut state, Action::Hint);
    assert_eq!(cells_that(&state, CellLook::is_suggested).len(), 1);
    assert_eq!(cells_that(&state, |look| look.about && look.mark.is_none()), [""; 0]);
}
