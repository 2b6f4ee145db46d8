//! Reads what people type and paste. Pure.
//!
//! A text opens as the whole game that it means, or is refused with the word at fault.

pub mod address;
pub mod characters;
mod fields;
pub mod keys;
mod link;
mod move_list;
pub mod tokens;

pub use characters::{digit, number};
pub use link::{Link, link_free_text, link_value};

/// Longer text is refused before it is read. A full 20×20 game takes about 1 kB.
pub const MAX_TEXT_BYTES: usize = 16 * 1024;
