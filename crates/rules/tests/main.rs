//! One test program, since each one more would have to be linked.

mod notation;
mod notes;
mod renju;
mod rules;
mod strength;
mod variants;
