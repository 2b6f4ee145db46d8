//! One test program, since each one more would have to be linked.

mod annotating;
mod backups;
mod board;
mod clocks;
mod common;
mod deleting;
mod endings;
mod links;
mod live;
mod model;
mod older_saves;
mod people;
mod playing;
mod puzzles;
mod released_links;
mod reviewing;
mod rooms;
mod saves;
mod scores;
mod studying;
mod swap2;
mod touch;
mod variant_coach;
mod views;
