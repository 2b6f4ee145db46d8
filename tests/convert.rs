//! `noughts convert`, and the program under a tournament's name.
#![cfg(feature = "cli")]

use noughts_formats::MAX_FILE_BYTES;
use std::{
    env::consts::EXE_SUFFIX,
    fs,
    io::Write,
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
        for declared in [label, "", "UTF-8", "ISO-8859-1", "GBK"] {
            let text = file(declared, comment);
            let bytes = encoding.encode(&text).0;
            assert_eq!(convert("text", &bytes).1, TEXT, "{label} as {declared}");
            assert!(declared != label || convert("sgf", &bytes).1.contains(comment));
        }
    }
}

#[test]
fn a_refusal_goes_to_standard_error() {
    for (to, input, cause) in [
        ("text", "(;GM[4];B[hh]".into(), "cut off"),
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
