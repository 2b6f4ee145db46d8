//! The inner parts of the searches, exported only for `crates/lab` to train and tune.

pub use crate::lines::{
    board::Board,
    cells::{Cell, cell_of},
    network::{Viewpoint, grid, layout, windows},
    ordering::POLICY_UNIT,
    patterns::Pattern,
    search::{Margins, Plan, SearchTable, search},
    worth::{PAIRS, Threat, WEIGHTS_PER_ESTIMATE, pairs},
};

pub mod ultimate {
    pub use crate::ultimate::{
        board::{Board, board_of},
        evaluation::Evaluation,
        weights::{FITTED, Weights},
    };
}
