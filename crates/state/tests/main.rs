//! One test program, since each one more would have to be linked.

mod annotating;
mod backups;
mod board;
mod clocks;
mod common;
mod deleting;
mod endings;
mod links;
mod model;
mod older_saves;
mod people;
mod playing;
mod puzzles;
mod reviewing;
mod saves;
mod scores;
mod studying;
mod swap2;
mod touch;
mod variant_coach;
mod views;
