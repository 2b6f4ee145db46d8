//! One test program, since each one more would have to be linked.

mod files;
mod round_trip;
