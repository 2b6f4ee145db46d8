//! The network's weights, as one list of rows, and the units that training shares with play.
//!
//! The list starts with five blocks: one that all viewpoints share, and then one for each. A
//! viewpoint uses the sum of the shared row and its own, so that it learns from every rule's games.

use super::{Viewpoint, windows::Content};
use crate::lines::patterns::Pattern;
use std::array;

pub const WIDTH: usize = 32;
pub type Row = [f32; WIDTH];
/// A cell lends this many of its features, the last ones, to the spans that it lies on.
pub const LENT: usize = 8;

/// This counts Renju's foul too.
pub const PATTERNS: usize = Pattern::Foul as usize + 1;

// These are the first rows of the parts of a block.
/// Every window has the row of the content in its middle.
pub const CONTENT: usize = 0;
/// A free cell has a row for each pair of the viewer's pattern and the opponent's.
pub const PATTERN_PAIRS: usize = CONTENT + 3;
/// A mark has a row for each pattern that it is part of: first the viewer's, then the opponent's.
pub const MARK_PATTERNS: usize = PATTERN_PAIRS + PATTERNS * PATTERNS;
/// The next three parts are layers. Each has a row for each input, and then its biases.
pub const SUMMARY: usize = MARK_PATTERNS + 2 * PATTERNS;
pub const VALUE_LAYER: usize = SUMMARY + WIDTH + 1;
pub const POLICY_LAYER: usize = VALUE_LAYER + WIDTH + 1;
/// One row weighs the summary, and the next the outputs of the value layer.
pub const VALUE_HEAD: usize = POLICY_LAYER + WIDTH + 1;
/// A move has a bonus for where it lies from the last move, and from the one before.
pub const NEARNESS: usize = VALUE_HEAD + 2;
/// One row holds what each of the four contents adds to the features that its cell lends.
pub const LENT_BIASES: usize = NEARNESS + 2;
/// One row weighs the lent features, for the rough policy.
pub const ROUGH_POLICY: usize = LENT_BIASES + 1;
/// These two rows are like the value head's, but say how far off the estimate is likely to be.
pub const DOUBT_HEAD: usize = ROUGH_POLICY + 1;
pub const BLOCK: usize = DOUBT_HEAD + 2;

/// After the blocks come four tables, with a row for each way that a player's marks can lie on the
/// two sides of a cell. A free cell reads both players' marks, and a mark reads only its owner's.
pub const MARKS: usize = (1 + Viewpoint::ALL.len()) * BLOCK;
/// A side of four cells has 31 codes, and the two sides' order does not matter.
const MARKINGS: usize = 31 * 32 / 2;
pub const ROWS: usize = MARKS + 4 * MARKINGS;

/// Returns the shared row at this index of a block, and the viewpoint's own.
pub fn block_rows(viewpoint: Viewpoint, index: usize) -> [usize; 2] {
    [index, (1 + viewpoint as usize) * BLOCK + index]
}

/// Lists the rows that add up to a window's. Each pair holds the viewer's, and then the opponent's.
pub(super) fn window_rows(
    viewpoint: Viewpoint,
    content: Content,
    patterns: [Pattern; 2],
    marks: [usize; 2],
) -> Vec<usize> {
    let [own, other] = patterns.map(|pattern| pattern as usize);
    let marks = |table: usize| MARKS + table * MARKINGS + marks[table % 2];
    let (pattern, mut rows) = match content {
        Content::Own => (MARK_PATTERNS + own, vec![marks(2)]),
        Content::Other => (MARK_PATTERNS + PATTERNS + other, vec![marks(3)]),
        _ => (PATTERN_PAIRS + own * PATTERNS + other, vec![marks(0), marks(1)]),
    };
    rows.extend(block_rows(viewpoint, CONTENT + content as usize));
    rows.extend(block_rows(viewpoint, pattern));
    rows
}

pub fn is_window_row(row: usize) -> bool {
    row >= MARKS || row % BLOCK < SUMMARY
}

/// Returns what 1.0 is stored as in this row.
pub fn stored_unit(row: usize) -> f32 {
    if is_window_row(row) { 256.0 } else { WEIGHT_UNIT }
}

/// Writes the rows as `i16`s, with all the low bytes first, since that compresses better.
pub fn encode(weights: &[Row]) -> Vec<u8> {
    let row = |(index, row): (usize, &Row)| {
        row.map(|weight| ((weight * stored_unit(index)).round_ties_even() as i16).to_le_bytes())
    };
    let numbers: Vec<[u8; 2]> = weights.iter().enumerate().flat_map(row).collect();
    (0..2).flat_map(|byte| numbers.iter().map(move |number| number[byte])).collect()
}

pub fn decode(bytes: &[u8]) -> Vec<Row> {
    assert_eq!(bytes.len(), 2 * ROWS * WIDTH, "the weights fit the layout");
    let number = |at: usize| i16::from_le_bytes([bytes[at], bytes[ROWS * WIDTH + at]]);
    let row =
        |row: usize| array::from_fn(|at| f32::from(number(row * WIDTH + at)) / stored_unit(row));
    (0..ROWS).map(row).collect()
}

/// What 1.0 is in the weights of the layers and the heads.
pub(super) const WEIGHT_UNIT: f32 = 1024.0;
/// What 1.0 is in a cell's signal, and in its features. A feature is half its signal's square,
/// and in these units that is the product less its low 15 bits, which takes one wasm instruction.
pub(super) const SIGNAL_UNIT: f32 = 2048.0;
pub const FEATURE_UNIT: f32 = 2.0 * SIGNAL_UNIT * SIGNAL_UNIT / 32768.0;
/// The cells' features are scaled down as they are added, since there are hundreds.
pub const POOLING: f32 = 0.125;

/// A lent feature stays within this of zero, so that five of them add up without overflow.
pub const MOST_LENT: f32 = 6.0;
/// A move's spans are scaled down as they are added, since there are twenty.
pub const SPAN_POOLING: f32 = 0.25;

/// The slope of the layers' ReLU below zero. With none, many of its units die in training.
pub const LEAK: f32 = 0.0625;

/// Adds up the rows at these indexes.
#[inline]
pub fn sum(rows: &[Row], indexes: &[usize]) -> Row {
    let add = |sum: Row, &index: &usize| array::from_fn(|at| sum[at] + rows[index][at]);
    indexes.iter().fold([0.0; WIDTH], add)
}
