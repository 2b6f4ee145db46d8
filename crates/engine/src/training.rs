//! The inner parts of the line engine that `crates/lab` trains and tunes. Play needs none of them.

pub use crate::lines::{
    board::Board,
    cells::{Cell, cell_of},
    network::{
        Recent, layout,
        windows::{Kinds, around},
    },
    ordering::POLICY_UNIT,
    patterns::Pattern,
    search::{Margins, Plan, SearchTable, search},
    worth::{ESTIMATE_SCALE, PAIRS, Threat, pairs},
};
