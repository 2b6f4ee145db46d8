//! Checks every lesson: its place in a path, its example and its tasks.

mod criteria;
mod fours;
mod paths;
mod positions;
mod proofs;
mod small_boards;
