//! What a mark in a free cell would make along one line, for any winning length.
//!
//! The names are gomoku's, counted back from a win: on 3×3 a "four" is two in a row.
//!
//! A line is a `u64` with two bits a cell: 0 free, 1 X, 2 O, 3 off the board. For one player, a
//! side of a cell matters only up to the first obstacle. Its *code* is the player's marks in that
//! stretch, nearest in the lowest bit, under a 1 that gives the length:
//!
//! ```text
//! cell  X . X O      code for X: 0b1_101      code for O: 0b1
//! ```

use super::cells::bits;
use crate::rules::{Player, Rule, Ruleset};
use std::sync::OnceLock;

/// Each pattern is defined by what one more mark can turn it into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// No win can pass through the cell.
    Dead,
    One,
    OpenOne,
    Two,
    /// Becomes an open three in at most two ways; the next two, in three and in more.
    OpenTwo,
    WiderTwo,
    WidestTwo,
    Three,
    /// Becomes an open four in one way; the next, in more.
    OpenThree,
    WideThree,
    /// Becomes a five in one way; the next, in more.
    Four,
    OpenFour,
    Five,
}

impl Pattern {
    pub const ALL: [Self; 13] = {
        use Pattern::*;
        [
            Dead, One, OpenOne, Two, OpenTwo, WiderTwo, WidestTwo, Three, OpenThree, WideThree,
            Four, OpenFour, Five,
        ]
    };

    /// The pattern of an unfinished line, from how many single marks lead to each other pattern.
    fn leading_to(next: [u8; 13]) -> Self {
        use Pattern::*;
        let ways = |from: Self, to: Self| next[from as usize..=to as usize].iter().sum::<u8>();
        match (ways(Five, Five), ways(OpenFour, OpenFour), ways(OpenThree, WideThree)) {
            (2.., _, _) => OpenFour,
            (1, _, _) => Four,
            (_, 2.., _) => WideThree,
            (_, 1, _) => OpenThree,
            _ if ways(Four, Four) > 0 => Three,
            (_, _, 4..) => WidestTwo,
            (_, _, 3) => WiderTwo,
            (_, _, 1..) => OpenTwo,
            _ if ways(Three, Three) > 0 => Two,
            _ if ways(OpenTwo, WidestTwo) > 0 => OpenOne,
            _ if ways(One, Two) > 0 => One,
            _ => Dead,
        }
    }
}

pub struct Patterns {
    /// How far a mark's influence runs. The exact rule must see one cell past a line's end.
    pub reach: usize,
    /// By the bits on the lower and on the higher side of a cell: each player's share of an index.
    sides: [Vec<[u32; 2]>; 2],
    patterns: Vec<Pattern>,
    /// The cells that would then complete a five: the lower side's in the low byte.
    finishers: Vec<u16>,
}

impl Patterns {
    pub fn of(ruleset: Ruleset) -> &'static Self {
        static TABLES: [[OnceLock<Patterns>; 2]; 9] = [const { [const { OnceLock::new() }; 2] }; 9];
        TABLES[ruleset.length()][ruleset.rule() as usize]
            .get_or_init(|| Self::new(ruleset.length(), ruleset.rule()))
    }

    fn new(length: usize, rule: Rule) -> Self {
        let reach = if rule == Rule::Exact { length } else { length - 1 };
        let codes = 2 << reach;
        let mut patterns = vec![Pattern::Dead; codes * codes];
        let mut finishers = vec![0; codes * codes];
        let free = |code: usize| bits(!code as u64 & ((1 << code.ilog2()) - 1));
        let run = |code: usize| code.trailing_ones().min(code.ilog2()) as usize;
        // A further mark raises a code, so counting down finds every successor already done.
        for (low, high) in
            (1..codes).rev().flat_map(|low| (1..codes).rev().map(move |high| (low, high)))
        {
            let (index, run) = (low * codes + high, run(low) + 1 + run(high));
            if run == length || (run > length && rule == Rule::Free) {
                patterns[index] = Pattern::Five;
                continue;
            }
            let lower = free(low).map(|bit| (bit, index + (codes << bit)));
            let higher = free(high).map(|bit| (bit + 8, index + (1 << bit)));
            let mut next = [0; 13];
            for (bit, successor) in lower.chain(higher) {
                next[patterns[successor] as usize] += 1;
                finishers[index] |= u16::from(patterns[successor] == Pattern::Five) << bit;
            }
            patterns[index] = Pattern::leading_to(next);
        }
        let side = |place: &dyn Fn(usize) -> usize, scale: usize| {
            let entry = |window| {
                [Player::X, Player::O]
                    .map(|player| (code(window, player, reach, place) * scale) as u32)
            };
            (0..1 << (2 * reach)).map(entry).collect()
        };
        let sides = [side(&|distance| reach - 1 - distance, codes), side(&|distance| distance, 1)];
        Self { reach, sides, patterns, finishers }
    }

    /// X's and O's pattern at `place` along `line`.
    #[inline]
    pub fn at(&self, line: u64, place: usize) -> [Pattern; 2] {
        let [x, o] = self.indexes(line, place);
        [self.patterns[x], self.patterns[o]]
    }

    /// How far from `place` the cells lie that would complete a five, once `player` has marked it.
    pub fn finishers(
        &self,
        line: u64,
        place: usize,
        player: Player,
    ) -> impl Iterator<Item = isize> + use<> {
        let mask = self.finishers[self.indexes(line, place)[player as usize]];
        bits(mask.into()).map(|bit| if bit < 8 { -1 - bit as isize } else { bit as isize - 7 })
    }

    /// The line is a ring: the twelve or more cells off the board close off both of its ends.
    #[inline]
    fn indexes(&self, line: u64, place: usize) -> [usize; 2] {
        let (centred, width) = (line.rotate_right(2 * place as u32), 2 * self.reach);
        let low = self.sides[0][(centred >> (64 - width)) as usize];
        let high = self.sides[1][(centred >> 2) as usize & ((1 << width) - 1)];
        [(low[0] + high[0]) as usize, (low[1] + high[1]) as usize]
    }
}

fn code(window: usize, player: Player, reach: usize, place: &dyn Fn(usize) -> usize) -> usize {
    let own = player as usize + 1;
    let cells = (0..reach).map(|distance| window >> (2 * place(distance)) & 3);
    let stretch = cells.take_while(|&cell| cell == 0 || cell == own);
    let (marks, top) = stretch
        .fold((0, 1), |(marks, bit), cell| (marks | (bit * usize::from(cell == own)), bit << 1));
    marks | top
}
