//! The inner parts of the searches that `crates/lab` trains and tunes. Play needs none of them.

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

pub mod ultimate {
    pub use crate::ultimate::{
        board::{Board, board_of},
        evaluation::Evaluation,
        weights::{FITTED, Weights},
    };
}
