//! One test program, since each one more would have to be linked.

mod files;
mod round_trip;

use noughts_formats::{FileError, read_contents};
use noughts_rules::GameTree;

fn read_file(name: &str, text: &str) -> Result<Vec<GameTree>, FileError> {
    Ok(read_contents(name, text)?.games)
}
