//! `noughts convert`, and `noughts brain` as a manager runs it.
#![cfg(feature = "cli")]

use noughts_formats::MAX_FILE_BYTES;
use std::{
    env::consts::EXE_SUFFIX,
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Command, Stdio},
};

const PROGRAM: &str = env!("CARGO_BIN_EXE_noughts");
const TEXT: &str = "board=15x15&win=5&moves=h8i7\n";

/// The exit status, the output and the errors.
fn run(command: &mut Command, input: &[u8]) -> (i32, String, String) {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The program may rightly stop before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn convert(to: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    run(Command::new(PROGRAM).args(["convert", "-", "--to", to]), input.as_ref())
}

#[test]
fn converts_there_and_back() {
    for format in ["text", "sgf", "psq"] {
        assert_eq!(convert("text", convert(format, TEXT).1), (0, TEXT.into(), String::new()));
    }
}

#[test]
fn reads_the_encodings_that_people_save() {
    let file =
        |label: &str, comment: &str| format!("(;CA[{label}];B[hh]C[{comment}];W[ii]C[{comment}])");
    let utf16 = format!("\u{feff}{}", file("UTF-8", "黑"));
    assert_eq!(
        convert("text", utf16.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()).1,
        TEXT
    );
    // Each has characters whose second byte is `\` or `]`.
    for (label, comment) in [("Shift_JIS", "評価の表"), ("Big5", "成功也"), ("GBK", "黑乗乚")]
    {
        let encoding = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap();
        let encoded = |declared: &str| encoding.encode(&file(declared, comment)).0.into_owned();
        assert_eq!(convert("text", encoded(label)), (0, TEXT.into(), String::new()), "{label}");
        assert!(convert("sgf", encoded(label)).1.contains(comment));
        // Undeclared, it opens whole or not at all, and the cause is named.
        let (status, output, errors) = convert("text", encoded(""));
        assert!(
            (status == 1 || output == TEXT) && errors.contains("no encoding"),
            "{label}: {errors}"
        );
    }
}

#[test]
fn a_refusal_goes_to_standard_error() {
    for (to, input, cause) in [
        ("text", "(;GM[4];B[hh]".into(), "cut off"),
        ("text", " ".repeat((1 << 20) + 1), "too large"),
        ("text", " ".repeat(MAX_FILE_BYTES + 1), "too large"),
        ("psq", "moves=b2".into(), "five in a row"),
        ("psq", TEXT.repeat(2), "one game"),
    ] {
        let (status, output, errors) = convert(to, input);
        assert_eq!((status, &*output), (1, ""));
        assert!(errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_tournament_name_starts_the_brain() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("PBrain-noughts{EXE_SUFFIX}"));
    let _ = fs::remove_file(&path);
    fs::hard_link(PROGRAM, &path).unwrap();
    assert_eq!(run(&mut Command::new(&path), b"START 15\nEND\n").1.trim(), "OK");
    assert_eq!(run(Command::new(&path).args(["convert", "-"]), TEXT.as_bytes()).1, TEXT);
}

/// Each search would take half an hour, so a brain that did not listen would never end.
#[test]
fn the_brain_listens_while_it_thinks() {
    for request in ["END", "yxstop", "INFO max_node 10000"] {
        let mut command = Command::new(PROGRAM);
        let mut brain =
            command.arg("brain").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = brain.stdin.take().unwrap();
        let mut replies = BufReader::new(brain.stdout.take().unwrap()).lines().map(Result::unwrap);
        writeln!(input, "INFO timeout_turn 2000000\nSTART 15\nBOARD\n7,7,1\n7,8,2\nDONE").unwrap();
        assert_eq!(replies.next().unwrap(), "OK");
        writeln!(input, "{request}").unwrap();
        assert!(replies.next().unwrap().contains(','), "{request}");
        drop(input);
        assert!(brain.wait().unwrap().success());
    }
}

#[test]
fn bytes_that_do_not_decode_are_explained() {
    let (status, output, errors) = convert("text", b"(;GM[4]PB[Jos\xe9];B[hh];W[ii])");
    assert_eq!((status, &*output), (0, TEXT));
    assert!(errors.contains("names no encoding"), "{errors}");
    let (_, _, errors) = convert("text", b"(;GM[4]CA[UTF-8]PB[Jos\xe9];B[hh];W[ii])");
    assert!(errors.contains("it names, UTF-8"), "{errors}");
}

#[test]
fn what_it_writes_near_the_limit_it_reads() {
    let one_game = "(;GM[4];B[hh];W[ii])";
    let comment = format!("(;GM[4]CA[GBK]C[{}];B[hh])", "黑".repeat(500_000));
    for input in [
        one_game.repeat((1 << 20) / one_game.len()).into_bytes(),
        encoding_rs::GBK.encode(&comment).0.into(),
    ] {
        let (status, output, _) = convert("sgf", input);
        assert_eq!((status, convert("sgf", &output).1), (0, output));
    }
    let (status, _, errors) = convert("sgf", "moves=b2\n".repeat(100_000));
    assert!(status == 1 && errors.contains("could not be read again"), "{errors}");
}

#[test]
fn a_files_name_stays_text() {
    let (_, _, errors) =
        run(Command::new(PROGRAM).args(["convert", "a\u{202e}\u{1b}[2J.sgf"]), b"");
    assert!(errors.contains("a??[2J.sgf"), "{errors}");
}
