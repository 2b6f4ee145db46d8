//! The network's policy: how likely each move is to be the best, in policy points.

use super::{
    Accumulator, PRODUCT_UNIT,
    features::Features,
    grid::{PLACES, Recent, around, place_of},
    layout::{WEIGHT_UNIT, WIDTH},
    spans,
};
use crate::lines::{cells::Cell, ordering::POLICY_UNIT};

/// Dropping this many bits turns the product of a feature and a weight into policy points.
const SPARE_BITS: u32 = (PRODUCT_UNIT as i32 / POLICY_UNIT).ilog2();

/// Ranks the moves of one position.
pub struct Policy<'a> {
    accumulator: &'a Accumulator,
    weights: Features,
    recent: Recent,
}

impl<'a> Policy<'a> {
    pub fn new(accumulator: &'a Accumulator, moves: &[Cell]) -> Self {
        let weights = accumulator.network.policy_layer.apply(accumulator.summary, WEIGHT_UNIT);
        Self { accumulator, weights, recent: Recent::of(moves) }
    }

    /// Judges a move by what its cell lends, which is quick enough for every move. This serves only
    /// to pick the moves that deserve `fine`.
    #[inline]
    pub fn rough(&self, cell: Cell) -> i32 {
        let lent = self.accumulator.lent[place_of(cell) % PLACES];
        lent.dot(self.accumulator.network.rough_policy).reduce_add()
            >> (SPARE_BITS + spans::FINER_BITS)
    }

    /// Judges a move by its cell, its spans, and its nearness to the last moves. It has learned only
    /// from moves with a fair rough policy, so it may overrate the others.
    #[inline]
    pub fn fine(&self, cell: Cell) -> i32 {
        let Accumulator { network, sights, lent, .. } = self.accumulator;
        let place = place_of(cell);
        let own = network.signal(sights[place].kinds).activated();
        let features = own.with_lent(spans::features(around(&**lent, place)));
        let ([last, earlier], nearness) = (self.recent.offsets(place), &network.nearness);
        let bonus = nearness[0][last % WIDTH] + nearness[1][earlier % WIDTH];
        (features.dot(self.weights) + bonus) >> SPARE_BITS
    }
}
