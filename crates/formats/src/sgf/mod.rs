//! The Smart Game Format.

mod meaning;
mod syntax;
mod values;
mod write;

pub use syntax::{is_cut_short, start};
pub use write::write_sgf;

use super::{FileError, record::Records};

/// This project's own property, for a winning length that is not the usual one.
const LENGTH: &str = "WIN";

pub fn read(text: &str) -> Result<impl Records, FileError> {
    Ok(syntax::games(text)?.into_iter().map(|nodes| meaning::record(&nodes)))
}

/// The label in `CA[…]`, unless the bytes show it to be wrong.
pub fn declared_encoding(bytes: &[u8]) -> Option<&str> {
    /// Text in these would not have shown its label as ASCII, or decoders refuse them.
    const UNUSABLE: [&str; 7] =
        ["utf-16", "ucs-2", "unicode", "iso-10646", "iso-2022-cn", "iso-2022-kr", "hz-"];
    // Editors save as UTF-8 and leave the old label.
    let is_utf8 = !bytes.is_ascii() && str::from_utf8(bytes).is_ok();
    let at =
        bytes.windows(4).position(|four| !four[0].is_ascii_uppercase() && &four[1..] == b"CA[")?;
    let label = str::from_utf8(bytes[at + 4..].split(|&byte| byte == b']').next()?).ok()?.trim();
    let lower = label.to_ascii_lowercase();
    let is_wrong = UNUSABLE.iter().any(|start| lower.starts_with(start))
        || (is_utf8 && lower.replace('-', "") != "utf8");
    (!is_wrong && !label.is_empty()).then_some(label)
}
