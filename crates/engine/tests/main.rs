//! One test program, since each one more would have to be linked.

mod book;
mod candidates;
mod coach;
mod composing;
mod dial;
mod engine;
mod gravity;
mod mistakes;
mod puzzle_proofs;
mod reasons;
mod renju_play;
mod solving;
mod swap2_computer;
mod ultimate;
mod variant_play;
