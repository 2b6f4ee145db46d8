//! Sets of cells as bits, and the lines among them.
//!
//! Columns follow one another, each with a spare bit on top so that no line wraps round. On 7×6:
//!
//! ```text
//!     6 13 20 27 34 41 48    spare
//!   +---------------------+
//! 6 | 5 12 19 26 33 40 47 |  even
//! 5 | 4 11 18 25 32 39 46 |
//! 4 | 3 10 17 24 31 38 45 |  even
//! 3 | 2  9 16 23 30 37 44 |
//! 2 | 1  8 15 22 29 36 43 |  even
//! 1 | 0  7 14 21 28 35 42 |
//!   +---------------------+
//!     a  b  c  d  e  f  g
//! ```
//!
//! A shift by 1 steps up, by 7 to the right, and by 6 or 8 along a diagonal.

use noughts_rules::{Point, Ruleset};

pub type Cells = u64;

/// The columns of the widest board that fits: three rows and the spare bit each.
pub const MOST_COLUMNS: usize = 16;
const LONGEST_LINE: usize = 8;
/// The bits in a column and the winning length on the usual board.
const USUAL: (usize, usize) = (7, 4);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Grid {
    pub all: Cells,
    pub bottom: Cells,
    /// The top row and every second row below it, whatever the height.
    pub even_rows: Cells,
    stride: usize,
    length: usize,
}

impl Grid {
    pub fn fits(ruleset: Ruleset) -> bool {
        ruleset.width() * (ruleset.height() + 1) <= Cells::BITS as usize
    }

    pub fn new(ruleset: Ruleset) -> Self {
        let height = ruleset.height();
        let bottom: Cells = (0..ruleset.width()).map(|column| 1 << (column * (height + 1))).sum();
        Self {
            all: (bottom << height) - bottom,
            bottom,
            even_rows: (0..height).rev().step_by(2).map(|row| bottom << row).sum(),
            stride: height + 1,
            length: ruleset.length(),
        }
    }

    pub fn cell(&self, point: Point) -> Cells {
        1 << (usize::from(point.column()) * self.stride + usize::from(point.row()))
    }

    pub fn point(&self, cell: Cells) -> Point {
        let index = cell.trailing_zeros() as usize;
        Point::new((index / self.stride) as u8, (index % self.stride) as u8)
    }

    /// The whole column that holds `cell`.
    #[inline]
    pub fn column(&self, cell: Cells) -> Cells {
        let foot = 1 << (self.bottom & (cell | (cell - 1))).ilog2();
        foot | self.above(foot)
    }

    /// The cells that have one of `cells` somewhere below them.
    #[inline]
    pub fn above(&self, cells: Cells) -> Cells {
        // Subtracting borrows up each column as far as its lowest bit, at worst the spare one.
        let stops = cells | (self.all + self.bottom);
        self.all & !(stops ^ (stops - self.bottom))
    }

    #[inline]
    pub fn has_line(&self, cells: Cells) -> bool {
        self.in_any_direction(|step, length| starts(cells, step, length)) != 0
    }

    /// Keeps the `cells` that lie on a whole line of them.
    #[inline]
    pub fn on_lines(&self, cells: Cells) -> Cells {
        self.in_any_direction(|step, length| {
            (1..length).fold(starts(cells, step, length), |line, _| line | line << step)
        })
    }

    /// Where one more mark would make a line of `marks`. It may be taken, or off the board.
    #[inline]
    pub fn completions(&self, marks: Cells) -> Cells {
        self.in_any_direction(|step, length| {
            // `behind[n]` holds the cells that come after n marks in a row.
            let mut behind = [Cells::MAX; LONGEST_LINE];
            for count in 1..length {
                behind[count] = (behind[count - 1] & marks) << step;
            }
            let (mut ahead, mut found) = (Cells::MAX, 0);
            for count in (0..length).rev() {
                found |= behind[count] & ahead;
                ahead = (ahead & marks) >> step;
            }
            found
        })
    }

    /// How many of `marks` lie on each whole line of `cells`, summed over those lines.
    pub fn marks_on_lines(&self, marks: Cells, cells: Cells) -> u32 {
        let along = |step| {
            let first = starts(cells, step, self.length);
            let places = std::iter::successors(Some(first), |place| Some(place << step));
            places.take(self.length).map(|place| (place & marks).count_ones()).sum::<u32>()
        };
        steps(self.stride).into_iter().map(along).sum()
    }

    #[inline(always)]
    fn in_any_direction(&self, find: impl Fn(usize, usize) -> Cells) -> Cells {
        // The branches do the same, but constants let the compiler unroll the first.
        if (self.stride, self.length) == USUAL {
            let ([up, right, falling, rising], length) = (steps(USUAL.0), USUAL.1);
            find(up, length) | find(right, length) | find(falling, length) | find(rising, length)
        } else {
            self.in_any_direction_slowly(find)
        }
    }

    #[inline(never)]
    fn in_any_direction_slowly(&self, find: impl Fn(usize, usize) -> Cells) -> Cells {
        steps(self.stride).into_iter().fold(0, |found, step| found | find(step, self.length))
    }
}

fn steps(stride: usize) -> [usize; 4] {
    [1, stride, stride - 1, stride + 1]
}

/// The first cell of each whole line of `cells` in one direction.
#[inline(always)]
fn starts(cells: Cells, step: usize, length: usize) -> Cells {
    (1..length).fold(cells, |run, _| run & run >> step)
}

/// Yields each of `cells` as a set of its own.
#[inline]
pub fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
