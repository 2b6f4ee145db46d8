//! The Gomocup protocol, on a clock that the tests control.

use noughts_terminal::gomocup::{Brain, Reply};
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
        .map(|line| brain.hear(line, &clock, &|_| false));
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
            "ABOUT;START 20\r;begin;TURN 19,19;TAKEBACK 19,19;TURN 19, 19;RESTART;;INFO folder C:\\a b;PLAY 1,1;END;ABOUT"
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
    for stones in ["", "0,0;7,7;14,14", "2,2;3,4;5,1", "0,0;7,7;14,14;7,8;0,14"] {
        let script = format!("START 15;INFO timeout_turn 2000;SWAP2BOARD;{stones};DONE");
        assert!(talk(&script).1 < 2000.0, "{stones}");
    }
}

/// Owner 1 has 0,0 to 3,0 and 5,0, where 4,0 makes six. Owner 2 must be stopped at 4,9.
const SIX_OR_BLOCK: &str = "0,0,1;1,0,1;2,0,1;3,0,1;5,0,1;0,9,2;1,9,2;2,9,2;3,9,2;14,14,2";

#[test]
fn in_renju_only_white_wins_with_six() {
    let reply = |more| talk(&format!("START 15;INFO rule 4;BOARD;{SIX_OR_BLOCK};{more};DONE")).0;
    assert_eq!(reply("")[1], "4,9");
    assert_eq!(reply("14,12,2")[1], "4,0");
}

#[test]
fn a_rule_that_it_cannot_play_is_refused_at_each_move() {
    for rule in [2, 3, 6, 8, 9, -1] {
        let moves = "BEGIN;TURN 1,1;BOARD;DONE;SWAP2BOARD;DONE";
        assert_eq!(
            kinds(&format!("INFO rule {rule};START 15;{moves};RESTART;INFO rule 0;BEGIN")),
            ["OK", "ERROR", "ERROR", "ERROR", "ERROR", "OK", "move"],
            "{rule}"
        );
    }
}

#[test]
fn swap2_gets_one_line() {
    let reply = |stones: &str| {
        talk(&format!("START 15;INFO timeout_turn 60;SWAP2BOARD;{stones};DONE")).0[1..].join("|")
    };
    let cells = |stones| reply(stones).split(' ').filter(|cell| cell.contains(',')).count();
    assert_eq!(cells(""), 3);
    assert_eq!(reply("7,7;0,0;7,8"), "SWAP");
    assert_eq!(reply("7,7;0,0;7,8;14,0;8,7"), "SWAP");
    assert_eq!(cells("0,0;7,7;14,14"), 1);
    assert_eq!(cells("0,0;7,7;14,14;7,8;0,14"), 1);
    for bad in ["7,7", "7,7;7,7;1,1", "7,7;15,0;1,1", "7,7,1;1,1,2;2,2,1"] {
        assert!(reply(bad).starts_with("ERROR"), "{bad}");
    }
}

#[test]
fn keeps_its_side_after_swap2() {
    // Each time, the opponent plays far away while the brain completes its line.
    let start = "START 15;INFO timeout_turn 60;SWAP2BOARD";
    let black = talk(&format!("{start};6,7;0,0;7,7;14,0;8,7;DONE;TURN 0,14;TURN 14,14;TURN 0,7")).0;
    assert_eq!(black[1], "SWAP");
    assert!(black[2..4].iter().all(|reply| reply.ends_with(",7")), "{black:?}");
    assert_eq!(black[4], "ERROR the game is over");
    let white =
        format!("{start};0,0;7,7;14,14;7,8;0,14;DONE;TURN 14,0;TURN 0,3;TURN 14,3;TURN 3,0");
    assert_eq!(talk(&white).0[5], "ERROR the game is over");
}

#[test]
fn its_own_opening_goes_on_whichever_side_it_is_left() {
    let start = "START 15;SWAP2BOARD;DONE";
    let offer = talk(start).0.remove(1);
    let stones: Vec<&str> = offer.split(' ').collect();
    let free =
        ["0,0", "0,1", "0,2", "0,3"].into_iter().find(|cell| !stones.contains(cell)).unwrap();
    let [first, second, third] = stones[..] else { panic!("{offer}") };
    for (short, in_full) in [
        ("BEGIN".into(), format!("{first},2;{second},1;{third},2")),
        (format!("TURN {free}"), format!("{first},1;{second},2;{third},1;{free},2")),
    ] {
        let reply = |next: &str| talk(&format!("{start};INFO timeout_turn 40;{next}")).0.remove(2);
        assert_eq!(reply(&short), reply(&format!("BOARD;{in_full};DONE")), "{short}");
    }
    assert_eq!(
        kinds(&format!("{start};TURN {first};BEGIN;BEGIN"))[2..],
        ["ERROR", "move", "ERROR"]
    );
    let two_games = talk(&format!("{start};{start}")).0;
    assert_ne!(two_games[1], two_games[3]);
}

#[test]
fn speaks_to_yixin_board() {
    let quiet = "info show_detail 1;yxshowinfo;yxhashclear;yxblock;1,1;done;yxstop";
    let shown = format!("{quiet};INFO rule 2;start 15 15;yxboard;{SIX_OR_BLOCK};done");
    assert_eq!(talk(&format!("{shown};yxshowforbid;yxnbest 2")).0, ["OK", "FORBID 0400.", "4,9"]);
    assert_eq!(talk(&format!("{shown};turn 14,12")).0, ["OK", "4,0"]);
    assert_eq!(
        kinds("start 20 6;yxswap2step1;turn 19,5;turn 5,19"),
        ["OK", "UNKNOWN", "ERROR", "move"]
    );
}

#[test]
fn yixin_boards_database_commands_get_no_reply() {
    let script = "start 15 15;yxquerydatabaseall;7,7;7,8;done;yxsetdatabase;C:/book.db;ABOUT;WHAT";
    assert_eq!(kinds(script), ["OK", "name", "UNKNOWN"]);
}

#[test]
fn a_limit_of_nodes_ends_a_long_turn_until_it_is_lifted() {
    let spent = |limits: &str| talk(&format!("START 15;INFO timeout_turn 400;{limits};TURN 7,7")).1;
    assert!(spent("INFO max_node 10000") < 100.0);
    assert!(spent("INFO max_node 10000;INFO max_node -1") > 300.0);
}

proptest! {
    #![proptest_config(noughts_testkit::seeded(300))]

    #[test]
    fn any_lines_get_well_formed_replies(
        lines in prop::collection::vec("(START [4-6]|RECTSTART 3,5|BEGIN|TURN [0-5],[0-5]|(SWAP2|YX)?BOARD|YXSHOWFORBID|[0-5],[0-5](,[1-3])?|INFO rule [0-4]|DONE|RESTART|TAKEBACK [0-5],[0-5]|INFO (rule|max_memory) -?[0-9]{1,20}|\\PC{0,8})", 0..30)
    ) {
        for kind in kinds(&lines.join(";")) {
            prop_assert!(["OK", "move", "SWAP", "FORBID", "ERROR", "UNKNOWN"].contains(&kind.as_str()));
        }
    }
}
