//! Reads and writes the game records of other programs.

mod error;

pub use error::FileError;

use crate::rules::{Game, GameTree};

pub const MAX_FILE_BYTES: usize = 1 << 20;
pub const MAX_DEPTH: usize = 500;

pub fn read_file(_name: &str, text: &str) -> Result<Vec<GameTree>, FileError> {
    let game = text.parse::<Game>().map_err(|cause| cause.refusal().clone())?;
    Ok(vec![GameTree::of(&game)])
}

pub fn looks_like_file(text: &str) -> bool {
    text.starts_with("(;")
}

pub fn declared_encoding(_bytes: &[u8]) -> Option<&str> {
    None
}

pub fn write_sgf(_games: &[GameTree]) -> String {
    String::new()
}

pub fn write_psq(_game: &Game) -> Option<String> {
    None
}

pub fn picture(_game: &Game, _stones: bool) -> String {
    String::new()
}
