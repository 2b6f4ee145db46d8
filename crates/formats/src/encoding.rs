//! From a file's bytes to its text. The decoder itself is the browser's, or the terminal program's.

use super::{Contents, FileError, read_contents};
use noughts_protocol::{EncodingFault, FileRemark};

/// `decode` is called once, with an encoding's label. It must let a byte-order mark outrank that, take
/// UTF-8 for a label that it does not know, and put U+FFFD for bytes that do not decode.
pub fn read_bytes(
    name: &str,
    bytes: &[u8],
    decode: impl FnOnce(&str) -> String,
) -> Result<Contents, FileError> {
    // Editors save as UTF-8 and leave the old label.
    let is_utf8 = str::from_utf8(bytes).is_ok();
    let label = declared_encoding(bytes).filter(|_| !is_utf8 || bytes.is_ascii());
    let text = decode(label.unwrap_or("utf-8"));
    if is_utf8 || !text.contains(char::REPLACEMENT_CHARACTER) {
        return read_contents(name, &text);
    }
    let fault = label.map_or(EncodingFault::Unnamed, |label| EncodingFault::Wrong(label.into()));
    match read_contents(name, &text) {
        Err(FileError::Malformed { .. } | FileError::CutOff) => Err(FileError::Undecoded(fault)),
        _ if hides_a_move(&text) => Err(FileError::Undecoded(fault)),
        read => read.map(|mut contents| {
            contents.remarks.insert(0, FileRemark::Garbled(fault));
            contents
        }),
    }
}

/// The label in SGF's `CA[…]`.
fn declared_encoding(bytes: &[u8]) -> Option<&str> {
    /// Text in these would not have shown its label as ASCII, or decoders refuse them.
    const UNUSABLE: [&str; 7] =
        ["utf-16", "ucs-2", "unicode", "iso-10646", "iso-2022-cn", "iso-2022-kr", "hz-"];
    let at =
        bytes.windows(4).position(|four| !four[0].is_ascii_uppercase() && &four[1..] == b"CA[")?;
    let label = str::from_utf8(bytes[at + 4..].split(|&byte| byte == b']').next()?).ok()?.trim();
    let is_usable = UNUSABLE.iter().all(|start| !label.to_ascii_lowercase().starts_with(start));
    (is_usable && !label.is_empty()).then_some(label)
}

/// Half of a character that did not decode may be a `\`. That escapes the end of its value, which
/// then swallows the next move, and a game with a move missing must not open.
fn hides_a_move(text: &str) -> bool {
    let swallowed = text.split("\u{fffd}\\]").skip(1).filter_map(|rest| rest.split(']').next());
    swallowed
        .flat_map(|part| part.split(';').skip(1))
        .any(|node| ["B[", "W["].iter().any(|start| node.trim_start().starts_with(start)))
}
