//! A small learned network that evaluates positions of five in a row, and ranks their moves.
//! It only guesses: no proof depends on it.
//!
//! ```text
//! a cell's four windows ─ a row each, added ─ squared ReLU ─▶ the cell's features
//! all cells' features, added ─ one layer ─▶ the summary ─ one layer ─▶ the estimate and its doubt
//! a few features of a move's cell ─▶ its rough policy, which makes a shortlist
//! the summary ─ one layer ─▶ the policy weights
//! the policy weights · the features of a move's cell and spans ─▶ its fine policy
//! ```
//!
//! A mark changes its own cell and at most 32 windows, so `Accumulator` keeps the sum up to date
//! move by move.

mod accumulator;
mod features;
pub mod grid;
mod layer;
pub mod layout;
mod policy;
mod spans;
mod viewpoint;
pub mod windows;

pub use {accumulator::Accumulator, policy::Policy, viewpoint::Viewpoint};

use crate::Analysis;
use features::{Features, Total};
use layer::Layer;
use layout::{BLOCK, FEATURE_UNIT, Row, SIGNAL_UNIT, WEIGHT_UNIT, WIDTH};
use noughts_rules::Ruleset;
use std::sync::OnceLock;
use wide::i16x8;
use windows::{KINDS, Kind, Kinds};

/// This lets four windows' rows add up without overflow. Training sets no limit of its own.
const LARGEST_ROW: f32 = (i16::MAX / 4) as f32 / SIGNAL_UNIT;

/// What 1.0 is in the product of a feature and a weight.
const PRODUCT_UNIT: f32 = FEATURE_UNIT * WEIGHT_UNIT;

/// The weights of one viewpoint, as whole numbers. `layout` says what each part is.
pub struct Network {
    kinds: &'static Kinds,
    /// There is one row for each kind of window.
    window_rows: Box<[Features; KINDS]>,
    summary_layer: Layer,
    value_layer: Layer,
    policy_layer: Layer,
    value_head: [Features; 2],
    doubt_head: [Features; 2],
    nearness: [[i32; WIDTH]; 2],
    lent_biases: [i16x8; 4],
    rough_policy: i16x8,
}

impl Network {
    /// Returns the network that `scripts/bench train` wrote.
    fn trained(viewpoint: Viewpoint) -> &'static Self {
        const VIEWPOINTS: usize = Viewpoint::ALL.len();
        static TRAINED: [OnceLock<Network>; VIEWPOINTS] = [const { OnceLock::new() }; VIEWPOINTS];
        let read = || Self::new(&layout::decode(include_bytes!("weights.bin")), viewpoint);
        TRAINED[viewpoint as usize].get_or_init(read)
    }

    /// Whether it has learned from games like these.
    pub fn suits(ruleset: Ruleset) -> bool {
        const SHORTEST_SIDE: usize = 9;
        ruleset.length() == 5 && ruleset.width().min(ruleset.height()) >= SHORTEST_SIDE
    }

    fn new(weights: &[Row], viewpoint: Viewpoint) -> Self {
        let (kinds, mut window_rows) = (Kinds::all(), vec![Features::default(); KINDS]);
        for (kind, parts) in kinds.parts(viewpoint) {
            let row =
                layout::sum(weights, &parts).map(|weight| weight.clamp(-LARGEST_ROW, LARGEST_ROW));
            window_rows[usize::from(kind)] = Features::rounded(row, SIGNAL_UNIT);
        }
        let block: Vec<Row> = (0..BLOCK)
            .map(|index| layout::sum(weights, &layout::block_rows(viewpoint, index)))
            .collect();
        let weights = |index: usize| Features::rounded(block[index], WEIGHT_UNIT);
        Self {
            kinds,
            window_rows: window_rows.try_into().expect("a row for each kind"),
            summary_layer: Layer::new(&block[layout::SUMMARY..]),
            value_layer: Layer::new(&block[layout::VALUE_LAYER..]),
            policy_layer: Layer::new(&block[layout::POLICY_LAYER..]),
            value_head: [0, 1].map(|index| weights(layout::VALUE_HEAD + index)),
            doubt_head: [0, 1].map(|index| weights(layout::DOUBT_HEAD + index)),
            nearness: [0, 1].map(|age| {
                block[layout::NEARNESS + age].map(|bonus| (bonus * PRODUCT_UNIT) as i32)
            }),
            lent_biases: Features::rounded(block[layout::LENT_BIASES], FEATURE_UNIT).0,
            rough_policy: weights(layout::ROUGH_POLICY).lent(),
        }
    }

    /// Computes the hidden layer that both heads read, from the sum of the cells' features.
    fn summary(&self, total: &Total) -> Features {
        self.summary_layer.apply(total.pooled(), FEATURE_UNIT).leaky()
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

    #[inline]
    fn lend(&self, features: Features, content: Kind) -> i16x8 {
        spans::lend(features.lent(), self.lent_biases[usize::from(content) % 4])
    }
}

/// What the side to move may expect, before any search. Both parts are in estimate points.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Guess {
    pub estimate: i32,
    /// How far a search is likely to move the estimate. It is low in calm positions.
    pub doubt: i32,
}

impl Accumulator {
    /// Evaluates the position for the viewer, who must be the side to move.
    pub fn guess(&self) -> Guess {
        let Network { value_layer, value_head, doubt_head, .. } = self.network;
        let outputs = value_layer.apply(self.summary, FEATURE_UNIT).leaky();
        let read = |head: &[Features; 2]| {
            let log_odds = self.summary.dot(head[0]) + outputs.dot(head[1]);
            log_odds / (PRODUCT_UNIT / Analysis::ESTIMATE_SCALE as f32) as i32
        };
        Guess { estimate: read(value_head), doubt: read(doubt_head) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lines::{board::Board, cells::point_of, ordering::Queue, search::Margins};
    use noughts_rules::Game;

    /// Returns the guess, and the move that a search would try first.
    fn judge(setup: &str) -> (Guess, String) {
        let game: Game = format!("board=15x15&{setup}").parse().unwrap();
        let board = Board::of(game.position()).unwrap();
        let accumulator = Accumulator::new(&board, board.to_play());
        let policy = Policy::new(&accumulator, &[]);
        let mut queue = Queue::new(board.near(), |cell| policy.rough(cell));
        queue.shortlist(Margins::WITH_NETWORK.shortlist, |cell| policy.fine(cell));
        (accumulator.guess(), point_of(queue.next().unwrap()).to_string())
    }

    #[test]
    fn no_four_windows_overflow_a_signal() {
        for viewpoint in Viewpoint::ALL {
            let rows = Network::trained(viewpoint).window_rows.iter();
            let numbers = rows.flat_map(|row| row.0).flat_map(i16x8::to_array);
            let largest = numbers.map(i16::unsigned_abs).max().unwrap();
            assert!(4 * i32::from(largest) <= i16::MAX.into(), "{largest}");
        }
    }

    /// The three in the corner could become a four. Without it the search would see a plain win, and
    /// never ask the network.
    #[test]
    fn it_sees_a_double_three_coming_for_either_colour_and_in_any_mirror() {
        let (guess, best) = judge("setx=f8g8h9h10&seto=a1b1c1o15&turn=x");
        assert!(guess.estimate > 400, "{guess:?}");
        assert_eq!(best, "h8");
        for same in [
            "seto=f8g8h9h10&setx=a1b1c1o15&turn=o",
            "setx=j8i8h9h10&seto=o1n1m1a15&turn=x",
            "setx=h6h7i8j8&seto=a1a2a3o15&turn=x",
        ] {
            assert_eq!(judge(same), (guess, best.clone()), "{same}");
        }
        assert!(judge("setx=f8g8h9h10&seto=a1b1c1o15&turn=o").0.estimate < -200);
    }

    #[test]
    fn in_renju_it_knows_that_only_o_may_make_a_double_three() {
        assert_eq!(judge("rule=renju&seto=f8g8h9h10&setx=a1b1c1o15&turn=o").1, "h8");
        assert_ne!(judge("rule=renju&setx=f8g8h9h10&seto=a1b1c1o15&turn=x").1, "h8");
    }

    #[test]
    fn it_doubts_a_fight_more_than_an_opening() {
        let doubt = |setup: &str| judge(setup).0.doubt;
        assert!(doubt("setx=f8g8h9h10&seto=f6g6i7i6&turn=x") > 2 * doubt("moves=h8h9"));
    }
}
