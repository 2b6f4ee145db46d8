//! Cells as small numbers, and sets of them as bits.

use crate::bits::mix;
use noughts_rules::{Player, Point, Position, Ruleset, Variant};
use std::ops::{BitAnd, BitOr, Sub};

/// A cell is `row * STRIDE + column`, on every board.
pub type Cell = usize;
pub const STRIDE: usize = Ruleset::MAX_SIDE;
/// This is a power of two, so that `cell % CELLS` spares a bounds check.
pub const CELLS: usize = 512;

/// These steps lead from a cell to the next, in each of the four directions.
pub const STEPS: [isize; 4] = steps(STRIDE);

const WORDS: usize = (STRIDE * STRIDE).div_ceil(64);

/// Lists the steps across, up and along both diagonals, where a row has `stride` numbers.
pub const fn steps(stride: usize) -> [isize; 4] {
    [1, stride as isize, stride as isize + 1, 1 - stride as isize]
}

pub fn cell_of(point: Point) -> Cell {
    usize::from(point.row()) * STRIDE + usize::from(point.column())
}

pub fn point_of(cell: Cell) -> Point {
    Point::new((cell % STRIDE) as u8, (cell / STRIDE) as u8)
}

/// Numbers the pairs whose order does not matter, with no gaps.
#[inline]
pub fn unordered_pair(a: usize, b: usize) -> usize {
    a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
}

/// A mark's two bits in a line. See `patterns`.
#[inline]
pub fn mark_bits(player: Player) -> u64 {
    match player {
        Player::X => 1,
        Player::O => 2,
    }
}

#[inline]
pub fn mark_key(cell: Cell, player: Player) -> u64 {
    mix(cell as u64 * 2 + mark_bits(player))
}

/// A hash of the ruleset, the marks and the turn.
pub fn fingerprint(position: &Position) -> u64 {
    let ruleset = position.ruleset();
    let rules = [
        ruleset.width(),
        ruleset.height(),
        ruleset.length(),
        match ruleset.variant() {
            Variant::Exact => 1,
            Variant::Renju => 2,
            _ => 0,
        },
    ];
    let empty = mix(rules.into_iter().fold(1, |all, part| all << 8 | part as u64));
    let keys =
        ruleset.points().filter_map(|point| Some(mark_key(cell_of(point), position.mark(point)?)));
    let hash = keys.fold(empty, |all, key| all ^ key);
    // Later moves keep the turn out of step, so they need not know.
    if position.is_out_of_turn() { !hash } else { hash }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    #[inline]
    pub fn set(&mut self, cell: Cell, member: bool) {
        let word = &mut self.0[cell / 64];
        *word = *word & !(1 << (cell % 64)) | u64::from(member) << (cell % 64);
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 != 0
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline]
    pub fn iter(self) -> Members {
        Members { words: self.0, index: 0, word: self.0[0] }
    }

    #[inline]
    fn zip(self, other: Self, combine: fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|index| combine(self.0[index], other.0[index])))
    }
}

pub struct Members {
    words: [u64; WORDS],
    index: usize,
    word: u64,
}

impl Iterator for Members {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.word == 0 {
            self.index += 1;
            self.word = *self.words.get(self.index)?;
        }
        let cell = self.index * 64 + self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(cell)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.set(cell, true));
        set
    }
}

impl BitAnd for CellSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for CellSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl Sub for CellSet {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}
