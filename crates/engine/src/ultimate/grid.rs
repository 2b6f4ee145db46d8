//! What there is to know about one 3×3 grid, worked out once for every way to fill it.

use crate::bits::bits;
use std::sync::LazyLock;

/// A set of a grid's nine places, or of the nine small boards. Bit `3 * row + column`.
pub type Places = u16;
pub const ALL: Places = 0x1ff;

pub const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// A grid's marks as a number in base three: a digit for each place, 1 for X and 2 for O.
pub type Code = u16;
pub const CODES: usize = 3usize.pow(9);
const DIGITS: [Code; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];

/// Stands for the marks needed where no line can be made: more than a game has.
const NEVER: u8 = 82;

/// For each set of places, the places that would give it a line.
const COMPLETIONS: [Places; 512] = {
    let mut table = [0; 512];
    let mut index = 0;
    while index < table.len() * LINES.len() {
        let held = index / LINES.len();
        let missing = places_of(LINES[index % LINES.len()]) & !(held as Places);
        if missing.count_ones() == 1 {
            table[held] |= missing;
        }
        index += 1;
    }
    table
};

pub static GRIDS: LazyLock<Vec<Grid>> =
    LazyLock::new(|| (0..CODES as Code).map(Grid::new).collect());

/// Pairs are for X and O.
#[derive(Clone, Copy)]
pub struct Grid {
    /// Where a mark may go: nowhere once the grid is won.
    pub free: Places,
    /// Where a mark would win the grid.
    pub winning: [Places; 2],
    /// The fewest marks that would win the grid: 0 for its winner.
    pub needed: [u8; 2],
}

impl Grid {
    fn new(code: Code) -> Self {
        let marks = marks_of(code);
        let needed = [0, 1].map(|side| {
            let missing = open_lines(marks, side).map(|held| 3 - held as u8);
            missing.min().unwrap_or(NEVER)
        });
        if needed.contains(&0) {
            let needed = needed.map(|count| if count == 0 { 0 } else { NEVER });
            return Self { free: 0, winning: [0; 2], needed };
        }
        let free = ALL & !(marks[0] | marks[1]);
        Self { free, winning: marks.map(|own| completions(own) & free), needed }
    }
}

pub fn marks_of(mut code: Code) -> [Places; 2] {
    let mut marks = [0; 3];
    for place in 0..9 {
        marks[usize::from(code % 3)] |= 1 << place;
        code /= 3;
    }
    [marks[1], marks[2]]
}

/// What a mark adds to a grid's code.
#[inline]
pub fn digit(place: usize, side: usize) -> Code {
    DIGITS[place] << side
}

/// One code for all the grids that `side` has won, since their marks no longer matter.
#[inline]
pub fn won_code(side: usize) -> Code {
    digit(0, side) + digit(1, side) + digit(2, side)
}

/// How many marks `side` has on each line that the other has not blocked.
pub fn open_lines(marks: [Places; 2], side: usize) -> impl Iterator<Item = usize> {
    let lines = LINES.into_iter().map(places_of).filter(move |line| line & marks[1 - side] == 0);
    lines.map(move |line| (line & marks[side]).count_ones() as usize)
}

#[inline]
pub fn completions(held: Places) -> Places {
    COMPLETIONS[usize::from(held & ALL)]
}

#[inline]
pub fn members(places: Places) -> impl Iterator<Item = usize> {
    bits(places.into())
}

const fn places_of([a, b, c]: [usize; 3]) -> Places {
    1 << a | 1 << b | 1 << c
}
