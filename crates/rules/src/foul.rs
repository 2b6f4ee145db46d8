//! The moves that Renju forbids to X.

use super::DIRECTIONS;
use serde::{Deserialize, Serialize};

/// Why Renju forbids a point to X.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
pub enum Foul {
    /// It would make six or more in a row.
    #[strum(to_string = "an overline")]
    Overline,
    /// It would make two fours, which may lie on one line.
    #[strum(to_string = "a double four")]
    DoubleFour,
    /// It would make two threes that can each become a straight four.
    #[strum(to_string = "a double three")]
    DoubleThree,
}

/// A column and a row, which may be off the board.
pub type Place = (i32, i32);

/// What a place is to X.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Own,
    Free,
    /// An O, or off the board.
    Blocked,
}

/// How far from a move its lines are read: to the end of a five, and one more.
const REACH: i32 = 5;

impl Foul {
    /// What is wrong with an X at this free place, on the board that `content` describes.
    pub fn at(place: Place, content: &dyn Fn(Place) -> Content) -> Option<Self> {
        judge(place, content).err()
    }
}

/// Whether an allowed move makes five, or else why it is not allowed.
fn judge(place: Place, content: &dyn Fn(Place) -> Content) -> Result<bool, Foul> {
    let rows = DIRECTIONS.map(|step| Row::read(place, step, content));
    if rows.iter().any(|row| row.run() == 5) {
        return Ok(true);
    }
    if rows.iter().any(|row| row.run() > 5) {
        return Err(Foul::Overline);
    }
    if rows.iter().map(|row| row.fours()).sum::<usize>() > 1 {
        return Err(Foul::DoubleFour);
    }
    if rows.iter().filter(|row| row.straighteners().next().is_some()).count() < 2 {
        return Ok(false);
    }
    let after = |at: Place| if at == place { Content::Own } else { content(at) };
    let threes = rows.iter().zip(DIRECTIONS).filter(|&(row, step)| {
        row.straighteners().any(|bit| judge(along(place, step, bit), &after) == Ok(false))
    });
    if threes.take(2).count() == 2 { Err(Foul::DoubleThree) } else { Ok(false) }
}

fn along(centre: Place, step: (i32, i32), bit: i32) -> Place {
    (centre.0 + step.0 * (bit - REACH), centre.1 + step.1 * (bit - REACH))
}

/// One line through a move, a bit for each cell. The move is made, and is bit [`REACH`].
#[derive(Clone, Copy)]
struct Row {
    own: u32,
    free: u32,
}

impl Row {
    fn read(centre: Place, step: (i32, i32), content: &dyn Fn(Place) -> Content) -> Self {
        let mut row = Self { own: 1 << REACH, free: 0 };
        for sign in [-1, 1] {
            for bit in (1..=REACH).map(|distance| REACH + sign * distance) {
                match content(along(centre, step, bit)) {
                    Content::Own => row.own |= 1 << bit,
                    Content::Free => row.free |= 1 << bit,
                    Content::Blocked => break,
                }
            }
        }
        row
    }

    /// The length of the unbroken run through the move.
    fn run(self) -> u32 {
        (self.own >> REACH).trailing_ones() + (self.own << (32 - REACH)).leading_ones()
    }

    /// The one cell of `window` that X lacks, if it is free.
    fn gap(self, window: u32) -> Option<u32> {
        Some(window & !self.own).filter(|gap| gap.is_power_of_two() && gap & self.free != 0)
    }

    /// The sets of four marks that one more makes exactly five. A straight four is one set.
    fn fours(self) -> usize {
        let (mut count, mut last) = (0, 0);
        for start in 1..=REACH {
            let (window, flanks) = (0b11111 << start, 0b100_0001 << (start - 1));
            let marks = window & self.own;
            if self.gap(window).is_some() && flanks & self.own == 0 && marks != last {
                (count, last) = (count + 1, marks);
            }
        }
        count
    }

    /// The bits that would make a straight four: one that either end makes exactly five.
    fn straighteners(self) -> impl Iterator<Item = i32> {
        (2..=REACH).filter_map(move |start| {
            let (ends, flanks) = (0b10_0001 << (start - 1), 0b1000_0001 << (start - 2));
            let gap = self.gap(0b1111 << start)?;
            (ends & !self.free == 0 && flanks & self.own == 0).then(|| gap.trailing_zeros() as i32)
        })
    }
}
