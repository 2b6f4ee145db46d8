//! The Smart Game Format.

mod meaning;
mod syntax;
mod write;

pub use syntax::{is_cut_short, start};
pub use write::write_sgf;

use super::{FileError, record::Records};

/// This project's own property, for a winning length that is not the usual one.
const LENGTH: &str = "WIN";
/// The properties that set a position up.
const SET_UP: [&str; 4] = ["AB", "AW", "AE", "PL"];

pub fn read(text: &str) -> Result<impl Records, FileError> {
    Ok(syntax::games(text)?.into_iter().map(|mut nodes| meaning::record(&mut nodes)))
}
