//! The network's second look at a move. A *span* is five cells in a line, where a win could be made.
//!
//! A cell's own windows cannot see that two cells of a span each cross a promising line, which is
//! how attacks are built. So each cell lends a few features to its spans, and a move is judged by
//! the twenty spans that it lies on.

use super::{
    features::squared_relu,
    grid::{AROUND, LINES, REACH},
    layout::{FEATURE_UNIT, MOST_LENT},
};
use wide::i16x8;

/// Lent features are this many bits finer than a cell's. Squaring their sum and dropping 15 bits
/// then gives a cell's units again, with `SPAN_POOLING` applied.
pub const FINER_BITS: u32 = 2;

/// Returns what a cell lends, given the bias of its content.
#[inline]
pub fn lend(features: i16x8, bias: i16x8) -> i16x8 {
    let most = i16x8::splat((MOST_LENT * FEATURE_UNIT) as i16);
    features.saturating_add(bias).min(most).max(-most) << FINER_BITS
}

/// Adds up the squared ReLU of each span through the middle of `lent`.
#[inline]
pub fn features(lent: &[i16x8; AROUND]) -> i16x8 {
    let along = |line: [usize; 2 * REACH + 1]| {
        let line = line.map(|place| lent[place]);
        let mut span = line[..REACH].iter().fold(i16x8::ZERO, |sum, &cell| sum + cell);
        (0..=REACH).fold(i16x8::ZERO, |total, first| {
            span += line[first + REACH];
            let total = total.saturating_add(squared_relu(span));
            span -= line[first];
            total
        })
    };
    LINES.map(along).into_iter().fold(i16x8::ZERO, i16x8::saturating_add)
}
