//! The `noughts` program, run as people run it.
#![cfg(feature = "cli")]

use serde_json::{Value, json};
use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
};

fn spawn(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_noughts"));
    command
        .args(arguments.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// The exit status, and all that was printed.
fn run(arguments: &str, input: impl AsRef<[u8]>) -> (i32, String) {
    let mut child = spawn(arguments);
    // The program may rightly stop before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn assert_in_order(mut text: &str, parts: &[&str]) {
    for part in parts {
        text = text.split_once(part).unwrap_or_else(|| panic!("no {part:?} in:\n{text}")).1;
    }
}

#[test]
fn two_people_play_with_slips_and_play_again() {
    let (status, text) = run("", "7\n7\n10\nhello\n1\n8\n2\n9\nmaybe\ny\n5\n");
    assert_eq!(status, 0);
    assert_in_order(
        &text,
        &[
            "Player 1 is X. Player 2 is O.",
            "7 | 8 | 9",
            "Player 1 (X), your turn",
            "taken",
            "Player 2 (O), your turn",
            "out of range",
            "Player 2 (O), your turn",
            "not a number",
            "X | X | X",
            "Player 1 (X) wins!",
            "Play again?",
            "y or n",
            "Player 1 is X",
            "Thanks for playing!",
        ],
    );
    assert!(!text.contains('\x1b'), "colour and clearing are for terminals");
}

#[test]
fn options_choose_keys_boards_and_seats() {
    assert_in_order(&run("--keys Reading", "1\n").1, &["X |   |         1 | 2 | 3"]);
    assert_in_order(
        &run("--board 5x4 --win 3", "A 1\nf1\na0\n3\ne4\nb1\ne3\nc1\nn\n").1,
        &["off the 5x4", "no such row", "letter first", "(X) wins!"],
    );
    assert_in_order(&run("--x best --o best", "no\n").1, &["It's a draw.", "Thanks for playing!"]);
    assert_eq!(run("--board 30x3", ""), (2, "error: the width must be 3 to 20\n".into()));
}

#[test]
fn analyse_answers_every_line_and_reports_bad_ones() {
    let input = [
        b"\xef\xbb\xbfmoves=a1b1a2b2\r\nmoves=a1a1\n\xff\n",
        &[b' '; 40_000][..],
        b"\nmoves=a1b1a2b2a3",
    ]
    .concat();
    let (status, text) = run("analyse", input);
    let lines: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let answer = |line: &Value| {
        json!([
            line["result"],
            line["value"],
            line["move"],
            line["nodes"].is_u64() && line["ms"].is_u64()
        ])
    };
    assert_eq!((status, lines.len()), (1, 5));
    assert_eq!(answer(&lines[0]), json!([null, "win", "a3", true]));
    assert_eq!(lines[1], json!({ "error": "move 2: a1 is already taken" }));
    assert!(lines[2]["error"].is_string());
    assert!(lines[3]["error"].as_str().unwrap().contains("16 kB"));
    assert_eq!(answer(&lines[4]), json!(["x", null, null, true]));
}

fn fields(text: &str, name: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()[name].clone()).collect()
}

#[test]
fn analyse_reads_any_line_ending_in_utf_8_and_utf_16() {
    for ending in ["\n", "\r\n", "\r"] {
        let text =
            ["\u{feff}moves=a1b1a2b2", "3×3: a1 a2 b1 b2", "moves=a1b1b2c1", ""].join(ending);
        let utf_16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        for input in [text.clone().into_bytes(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)]
        {
            let (status, output) = run("analyse", input);
            assert_eq!(json!([status, fields(&output, "move")]), json!([0, ["a3", "c1", "c3"]]));
        }
    }
    let unmarked: Vec<u8> = "moves=b2".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(fields(&run("analyse", unmarked).1, "error")[0].is_string());
}

#[cfg(target_os = "linux")]
#[test]
fn the_tables_stop_growing_when_memory_runs_out() {
    let script = r#"ulimit -v 20000; echo 'board=15x15&moves=h8a1o15' | "$0" analyse --time 2000"#;
    let program = env!("CARGO_BIN_EXE_noughts");
    let output = Command::new("sh").args(["-c", script, program]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert!(fields(&String::from_utf8(output.stdout).unwrap(), "move")[0].is_string());
}

#[test]
fn replies_are_flushed_and_a_closed_pipe_ends_the_program_quietly() {
    for (arguments, line, expected) in [
        ("analyse --time 1", "board=15x15&moves=h8\n", "unknown"),
        ("analyse", "\r", "draw"),
        ("brain", "START 15\n", "OK"),
    ] {
        let mut child = spawn(arguments);
        let mut input = child.stdin.take().unwrap();
        write!(input, "{line}").unwrap();
        let mut reply = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut reply).unwrap();
        assert!(reply.contains(expected), "{reply}");
        while write!(input, "{line}").is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty());
    }
}

#[test]
fn other_games_are_played_by_their_own_rules() {
    let (_, gravity) = run("--rule gravity", "4\nd\n9\nd5\n3\n3\n2\n2\n1\n");
    assert_in_order(&gravity, &["not one of the columns", "free cell below", "(X) wins!"]);
    let (_, ultimate) = run("--rule ultimate", "e5\na1\n");
    assert_in_order(&ultimate, &["any open board", "from d4 to f6", "not in the board"]);
    let (_, vanishing) = run("--rule vanishing", "a1\na3\nb1\nb3\nc2\na2\n");
    assert_in_order(&vanishing, &["x | X |", "Your mark in small print"]);
    assert_eq!(run("--rule ultimate --board 3x3", "").0, 2);
}

#[test]
fn analyse_lists_the_legal_moves_only_when_asked() {
    let legal = |arguments: &str| {
        let (_, line) = run(arguments, "board=3x3&rule=gravity&moves=a1");
        serde_json::from_str::<Value>(&line).unwrap().get("legal").cloned()
    };
    assert_eq!(legal("analyse --legal"), Some(json!(["b1", "c1", "a2"])));
    assert_eq!(legal("analyse"), None);
}

#[test]
fn analyse_takes_a_strength_in_place_of_a_level() {
    let openings = |arguments: &str| {
        let (status, text) = run(arguments, "rule=gravity\nboard=15x15&moves=h8\nrule=ultimate");
        assert_eq!(status, 0, "{arguments}");
        fields(&text, "move")
    };
    for strength in [0, 37] {
        let arguments = format!("analyse --strength {strength} --seed 5");
        assert_eq!(openings(&arguments), openings(&arguments));
    }
    assert_eq!(fields(&run("analyse --strength 100", "\n").1, "value"), ["draw"]);
}

#[test]
fn analyse_refuses_a_strength_that_is_not_on_the_dial() {
    let refusal = |arguments: &str| {
        let output = spawn(arguments).wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        String::from_utf8(output.stderr).unwrap()
    };
    for strength in ["101", "256", "-1", "2.5", "easy"] {
        let text = refusal(&format!("analyse --strength {strength}"));
        assert!(text.contains("a whole number from 0 to 100"), "{text}");
    }
    assert!(refusal("analyse --strength 50 --level easy").contains("cannot be used with"));
}
