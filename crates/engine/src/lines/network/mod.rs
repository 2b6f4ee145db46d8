//! A small learned network that evaluates positions of five in a row, and ranks their moves.
//! It only guesses: no proof depends on it.
//!
//! ```text
//! a free cell's four windows ─ a row each, added ─ squared ReLU ─▶ the cell's features
//! all cells' features, added ─ one layer ─ leaky ReLU ─▶ the summary ─▶ the estimate
//! the summary ─ one layer ─▶ the policy weights
//! the policy weights · a cell's features + its nearness to the last moves ─▶ its policy
//! ```
//!
//! A mark takes one cell out of the sum and changes at most 32 windows, so `Accumulator` keeps
//! the sum up to date move by move.

mod accumulator;
mod features;
pub mod layout;
pub mod windows;

pub use accumulator::Accumulator;

use super::{
    cells::{Cell, STRIDE, unordered_pair},
    ordering::POLICY_UNIT,
};
use crate::Analysis;
use features::Features;
use layout::{FEATURE_UNIT, POOLING, Row, SIGNAL_UNIT, WEIGHT_UNIT, WIDTH, WINDOW_UNIT};
use noughts_rules::Ruleset;
use std::{array, sync::LazyLock};
use windows::{KINDS, Kind, Kinds};

/// What 1.0 is in the product of a feature and a weight.
const PRODUCT_UNIT: f32 = FEATURE_UNIT * WEIGHT_UNIT;
/// This lets four windows' rows add up without overflow. Training sets no limit of its own.
const LARGEST_ROW: f32 = (i16::MAX / 4) as f32;

pub struct Network {
    kinds: &'static Kinds,
    /// There is one row for each kind of window.
    window_rows: Box<[Features; KINDS]>,
    /// Every row of `layout`.
    rows: Vec<Row>,
    /// Those rows again as whole numbers, since wasm is slow to convert each move's policy.
    nearness: [[i32; WIDTH]; 2],
}

/// Ranks the moves of one position.
pub struct Policy<'a> {
    network: &'a Network,
    accumulator: &'a Accumulator,
    policy_weights: Features,
    recent: Recent,
}

impl Network {
    /// Returns the network that `scripts/bench train` wrote.
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> =
            LazyLock::new(|| Network::read(include_bytes!("weights.bin")));
        &TRAINED
    }

    /// Whether it has learned from games like these. It knows only the free rule, but guesses
    /// better under the other two than the patterns do.
    pub fn suits(ruleset: Ruleset) -> bool {
        const SHORTEST_SIDE: usize = 9;
        ruleset.length() == 5 && ruleset.width().min(ruleset.height()) >= SHORTEST_SIDE
    }

    /// Reads the rows of `layout`, as little-endian `i16`s.
    fn read(bytes: &[u8]) -> Self {
        let numbers: Vec<i16> =
            bytes.as_chunks().0.iter().map(|&two| i16::from_le_bytes(two)).collect();
        let stored: &[[i16; WIDTH]] = numbers.as_chunks().0;
        assert_eq!(stored.len(), layout::ROWS, "the weights fit the layout");
        let kinds = Kinds::all();
        let add_up = |parts: &[usize; 4]| {
            Features::new(array::from_fn(|at| {
                let sum: f32 = parts.iter().map(|&row| f32::from(stored[row][at])).sum();
                (sum * SIGNAL_UNIT / WINDOW_UNIT).clamp(-LARGEST_ROW, LARGEST_ROW) as i16
            }))
        };
        let mut window_rows: Vec<Features> = kinds.parts().iter().map(add_up).collect();
        assert!(window_rows.len() <= KINDS);
        window_rows.resize(KINDS, Features::default());
        Self {
            kinds,
            window_rows: window_rows.try_into().expect("a row for each kind"),
            rows: stored
                .iter()
                .map(|row| row.map(|weight| f32::from(weight) / WEIGHT_UNIT))
                .collect(),
            nearness: [0, 1].map(|age| {
                stored[layout::NEARNESS + age].map(|weight| i32::from(weight) * FEATURE_UNIT as i32)
            }),
        }
    }

    /// Computes the hidden layer that both heads read.
    fn summary(&self, accumulator: &Accumulator) -> Row {
        let pooled = accumulator.total().map(|sum| sum * (POOLING / FEATURE_UNIT));
        self.layer(layout::SUMMARY, &pooled).map(layout::leaky)
    }

    /// Evaluates the position for the side to move, in estimate points.
    pub fn estimate(&self, accumulator: &Accumulator) -> i32 {
        let log_odds = layout::dot(&self.summary(accumulator), &self.rows[layout::VALUE_HEAD]);
        (log_odds * Analysis::ESTIMATE_SCALE as f32) as i32
    }

    pub fn policy<'a>(&'a self, accumulator: &'a Accumulator, moves: &[Cell]) -> Policy<'a> {
        let policy_weights = self.layer(layout::POLICY_HEAD, &self.summary(accumulator));
        let policy_weights =
            Features::new(policy_weights.map(|weight| (weight * WEIGHT_UNIT) as i16));
        Policy { network: self, accumulator, policy_weights, recent: Recent::of(moves) }
    }

    #[inline]
    fn layer(&self, first_row: usize, inputs: &Row) -> Row {
        layout::layer(&self.rows[first_row..], inputs)
    }

    #[inline]
    fn row(&self, kind: Kind) -> Features {
        self.window_rows[usize::from(kind) % KINDS]
    }

    /// Adds up the rows that a cell's features are made from.
    #[inline]
    fn signal(&self, [a, b, c, d]: [Kind; 4]) -> Features {
        self.row(a) + self.row(b) + self.row(c) + self.row(d)
    }
}

impl Policy<'_> {
    #[inline(always)]
    pub fn of(&self, cell: Cell) -> i32 {
        let features = self.network.signal(self.accumulator.kinds(cell)).activated();
        let ([last, earlier], nearness) = (self.recent.offsets(cell), &self.network.nearness);
        let log_odds = features.dot(self.policy_weights) + nearness[0][last] + nearness[1][earlier];
        log_odds / (PRODUCT_UNIT as i32 / POLICY_UNIT)
    }
}

/// The last move, and the one before it.
#[derive(Clone, Copy)]
pub struct Recent([Option<Cell>; 2]);

impl Recent {
    #[inline]
    pub fn of(moves: &[Cell]) -> Self {
        Self([1, 2].map(|age| Some(moves[moves.len().checked_sub(age)?])))
    }

    /// Says where a cell lies from each move, up to symmetry. Zero means far, or no such move.
    #[inline]
    pub fn offsets(self, cell: Cell) -> [usize; 2] {
        const FARTHEST: usize = 5;
        array::from_fn(|age| {
            let Some(other) = self.0[age] else { return 0 };
            let across = (cell % STRIDE).abs_diff(other % STRIDE);
            let up = (cell / STRIDE).abs_diff(other / STRIDE);
            if across.max(up) > FARTHEST { 0 } else { unordered_pair(across, up) }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lines::{board::Board, cells::point_of};
    use noughts_rules::Game;

    /// Returns the estimate, and the cell with the best policy.
    fn guess(setup: &str) -> (i32, String) {
        let game: Game = format!("board=15x15&{setup}").parse().unwrap();
        let (network, board) = (Network::trained(), Board::of(game.position()).unwrap());
        let accumulator = Accumulator::new(network, &board, board.to_play());
        let policy = network.policy(&accumulator, &[]);
        let best = board.near().iter().max_by_key(|&cell| policy.of(cell)).unwrap();
        (network.estimate(&accumulator), point_of(best).to_string())
    }

    #[test]
    fn no_four_windows_overflow_a_signal() {
        let rows = Network::trained().window_rows.iter().flat_map(|row| row.to_floats());
        let largest = rows.map(f32::abs).fold(0.0, f32::max);
        assert!(4.0 * largest <= f32::from(i16::MAX), "{largest}");
    }

    #[test]
    fn it_sees_a_double_three_coming_for_either_colour_and_in_any_mirror() {
        let (estimate, best) = guess("setx=f8g8h9h10&seto=a1c1o1o15&turn=x");
        assert!(estimate > 400, "{estimate}");
        assert_eq!(best, "h8");
        for same in [
            "seto=f8g8h9h10&setx=a1c1o1o15&turn=o",
            "setx=j8i8h9h10&seto=o1m1a1a15&turn=x",
            "setx=h6h7i8j8&seto=a1a3a15o15&turn=x",
        ] {
            assert_eq!(guess(same), (estimate, best.clone()), "{same}");
        }
        assert!(guess("setx=f8g8h9h10&seto=a1c1o1o15&turn=o").0 < -200);
    }
}
