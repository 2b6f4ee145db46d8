//! The Gomocup protocol, on a clock that the tests control.

mod common;

use noughts::gomocup::{Brain, Reply};
use proptest::prelude::*;
use std::cell::Cell;

/// The replies, and the time that passed at a millisecond for each look at the clock.
fn talk(script: &str) -> (Vec<String>, f64) {
    let now = Cell::new(0.0);
    let clock = || now.replace(now.get() + 1.0);
    let mut brain = Brain::new(1);
    let heard = ["INFO timeout_turn 0"]
        .into_iter()
        .chain(script.split(';'))
        .map(|line| brain.hear(line, &clock));
    let lines = heard.take_while(|reply| *reply != Reply::End).filter_map(|reply| match reply {
        Reply::Line(line) => Some(line),
        _ => None,
    });
    (lines.collect(), now.get())
}

fn kinds(script: &str) -> Vec<String> {
    let kind = |reply: &String| {
        if reply.starts_with(char::is_numeric) {
            "move".into()
        } else {
            reply.split([' ', '=']).next().unwrap().into()
        }
    };
    talk(script).0.iter().map(kind).collect()
}

#[test]
fn answers_each_command() {
    assert_eq!(
        kinds(
            "ABOUT;START 20\r;begin;TURN 19,19;TAKEBACK 19,19;TURN 19, 19;RESTART;;INFO folder C:\\a b;YXBOARD;END;ABOUT"
        ),
        ["name", "OK", "move", "move", "OK", "move", "OK", "UNKNOWN"]
    );
}

#[test]
fn refuses_bad_commands_and_carries_on() {
    for bad in [
        "START 21",
        "START 4",
        "START x",
        "RECTSTART 9",
        "TURN 15,0",
        "TURN -1,2",
        "TURN 0,0",
        "TAKEBACK 14,14",
        "BEGIN",
        "BOARD;1,1,1;1,1,2;DONE",
        "BOARD;1,1,3;DONE",
        "BOARD;what;DONE",
    ] {
        assert_eq!(
            kinds(&format!("START 15;TURN 0,0;{bad};TAKEBACK 0,0")),
            ["OK", "move", "ERROR", "OK"],
            "{bad}"
        );
    }
    assert_eq!(kinds("BEGIN;TURN 1,1;RESTART;BOARD;DONE"), ["ERROR"; 4]);
    assert_eq!(kinds("START 9;BOARD;1,1,1;START 9;BEGIN"), ["OK", "OK", "move"]);
}

#[test]
fn x_runs_along_the_width_and_marks_come_in_any_order_and_number() {
    let script = "RECTSTART 20,6;BOARD;15,5,1;16,5,1;14,5,2;17,5,1;18,5,1;DONE";
    assert_eq!(talk(script).0, ["OK", "19,5"]);
}

#[test]
fn the_exact_rule_passes_over_a_six() {
    let board = "BOARD;0,0,1;1,0,1;2,0,1;3,0,1;5,0,1;0,9,2;1,9,2;2,9,2;3,9,2;DONE";
    assert_eq!(talk(&format!("START 15;{board}")).0[1], "4,0");
    assert_eq!(talk(&format!("START 15;INFO rule 1;{board}")).0[1], "4,9");
}

#[test]
fn keeps_to_the_turn_and_to_the_time_left() {
    let spent = |limits: &str| talk(&format!("START 15;{limits};TURN 7,7")).1;
    assert!(
        (100.0..200.0)
            .contains(&spent("INFO timeout_turn 200;INFO timeout_match 0;INFO time_left 0"))
    );
    assert!(spent("INFO timeout_turn 5000;INFO timeout_match 90000;INFO time_left 800") < 50.0);
    assert!(
        spent("INFO timeout_turn 5000;INFO time_left 800;INFO timeout_match 90000;RESTART") < 50.0
    );
    assert!(spent("INFO timeout_turn 0") < 10.0);
}

proptest! {
    #![proptest_config(common::seeded(300))]

    #[test]
    fn any_lines_get_well_formed_replies(
        lines in prop::collection::vec("(START [4-6]|RECTSTART 3,5|BEGIN|TURN [0-5],[0-5]|BOARD|[0-5],[0-5],[1-3]|DONE|RESTART|TAKEBACK [0-5],[0-5]|INFO (rule|max_memory) -?[0-9]{1,20}|\\PC{0,8})", 0..30)
    ) {
        for kind in kinds(&lines.join(";")) {
            prop_assert!(["OK", "move", "ERROR", "UNKNOWN"].contains(&kind.as_str()));
        }
    }
}
