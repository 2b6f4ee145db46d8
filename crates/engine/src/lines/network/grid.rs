//! The board inside a border, so that a walk of four steps from any cell needs no test for the edge.

use crate::lines::cells::{self, Cell, STRIDE, unordered_pair};
use std::sync::LazyLock;

/// A place is a cell of the board or of the border.
pub type Place = usize;

/// This is room for every place. It is a power of two, so that `place % PLACES` spares a bounds
/// check.
pub const PLACES: usize = 1024;
/// A line of five reaches this far from any of its cells.
pub const REACH: usize = 4;
/// A cell that is further than this from a move, across or up, is simply far from it.
const NEAR: usize = 5;
/// Each row ends in a border that is wide enough for both of those distances.
const ROW: usize = STRIDE + NEAR;

#[inline]
pub fn place_of(cell: Cell) -> Place {
    cell + cell / STRIDE * (ROW - STRIDE) + MIDDLE
}

/// A stretch of this many places holds the four lines through its middle. With one in hand, a walk
/// along those lines needs no bounds check.
pub const AROUND: usize = 2 * MIDDLE + 1;
pub const MIDDLE: usize = REACH * (ROW + 1);

/// For each direction, these are the nine places of that line within such a stretch.
pub const LINES: [[usize; 2 * REACH + 1]; 4] = {
    let (mut lines, mut index) = ([[0; 2 * REACH + 1]; 4], 0);
    while index < 4 * lines[0].len() {
        let (direction, along) = (index % 4, index / 4);
        let step = (along as isize - REACH as isize) * cells::steps(ROW)[direction];
        lines[direction][along] = MIDDLE.wrapping_add_signed(step);
        index += 1;
    }
    lines
};

#[inline]
pub fn around<T>(places: &[T], middle: Place) -> &[T; AROUND] {
    places[middle - MIDDLE..].first_chunk().expect("a cell of the board")
}

#[inline]
pub fn around_mut<T>(places: &mut [T], middle: Place) -> &mut [T; AROUND] {
    places[middle - MIDDLE..].first_chunk_mut().expect("a cell of the board")
}

/// Numbers each short step up to symmetry, by the difference of its two places. Zero means far.
static OFFSETS: LazyLock<[u8; PLACES]> = LazyLock::new(|| {
    let (mut offsets, near) = ([0; PLACES], || -(NEAR as isize)..=NEAR as isize);
    for (across, up) in near().flat_map(|across| near().map(move |up| (across, up))) {
        offsets[(up * ROW as isize + across) as usize % PLACES] =
            unordered_pair(across.unsigned_abs(), up.unsigned_abs()) as u8;
    }
    offsets
});

/// The last move, and the one before it. Play tends to stay near them.
#[derive(Clone, Copy)]
pub struct Recent {
    places: [Option<Place>; 2],
    offsets: &'static [u8; PLACES],
}

impl Recent {
    #[inline]
    pub fn of(moves: &[Cell]) -> Self {
        let places = [1, 2].map(|age| Some(place_of(moves[moves.len().checked_sub(age)?])));
        Self { places, offsets: &OFFSETS }
    }

    /// Says where a place lies from each move, up to symmetry. Zero means far, or no such move.
    #[inline]
    pub fn offsets(self, place: Place) -> [usize; 2] {
        let offset = |from: Place| usize::from(self.offsets[place.wrapping_sub(from) % PLACES]);
        self.places.map(|from| from.map_or(0, offset))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offsets_never_wrap_round_the_edge() {
        let cells = || 0..STRIDE * STRIDE;
        for (from, to) in cells().flat_map(|from| cells().map(move |to| (from, to))) {
            let across = (from % STRIDE).abs_diff(to % STRIDE);
            let up = (from / STRIDE).abs_diff(to / STRIDE);
            let offset = if across.max(up) > NEAR { 0 } else { unordered_pair(across, up) };
            assert_eq!(Recent::of(&[from]).offsets(place_of(to)), [offset, 0], "{from} to {to}");
        }
    }
}
