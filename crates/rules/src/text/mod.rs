//! Reads what people type and paste. Pure.
//!
//! `normalise` makes it plain, once. The grammar is `address`, then `fields`, then `move_list`.
//! A text opens as the whole game that it means, or is refused with the word at fault.

pub mod address;
pub mod characters;
mod fields;
pub mod keys;
mod link;
mod move_list;
mod normalise;
pub mod tokens;

pub use characters::{digit, is_disruptive, number, printable};
pub use link::{Link, link_name, link_value};
pub use move_list::split_result;

/// Longer text is refused before it is read. A full 20×20 game takes about 1 kB.
pub const MAX_TEXT_BYTES: usize = 16 * 1024;
