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

use super::cells::mark_bits;
use crate::bits::bits;
use noughts_rules::{ByPlayer, Player, Rule, Variant};
use std::sync::OnceLock;

/// Each pattern is defined by what one more mark can turn it into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// No win can pass through the cell.
    Dead,
    One,
    OpenOne,
    Two,
    /// It becomes an open three in at most two ways.
    OpenTwo,
    /// It becomes an open three in three ways.
    WiderTwo,
    /// It becomes an open three in more than three ways.
    WidestTwo,
    Three,
    /// It becomes an open four in one way.
    OpenThree,
    /// It becomes an open four in several ways.
    WideThree,
    /// It becomes a five in one way.
    Four,
    /// It becomes a five in several ways.
    OpenFour,
    Five,
    /// For X in Renju: an overline, or two fours on this one line.
    Foul,
}

impl Pattern {
    /// These are the patterns of the free and exact rules.
    pub const ALL: [Self; 13] = {
        use Pattern::*;
        [
            Dead, One, OpenOne, Two, OpenTwo, WiderTwo, WidestTwo, Three, OpenThree, WideThree,
            Four, OpenFour, Five,
        ]
    };

    /// The pattern of an unfinished line, from how many single marks lead to each other pattern.
    fn leading_to(next: [u8; Self::Foul as usize + 1]) -> Self {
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
    sides: [Vec<ByPlayer<u32>>; 2],
    patterns: Vec<Pattern>,
    /// The cells that would then complete a five: the lower side's in the low byte.
    finishers: Vec<u16>,
}

impl Patterns {
    pub fn of(variant: Variant, length: usize) -> &'static Self {
        static FREE: [OnceLock<Patterns>; 9] = [const { OnceLock::new() }; 9];
        static EXACT: [OnceLock<Patterns>; 9] = [const { OnceLock::new() }; 9];
        static RENJU: OnceLock<Patterns> = OnceLock::new();
        match variant {
            Variant::Renju => RENJU.get_or_init(|| Self::renju(length)),
            Variant::Exact => EXACT[length].get_or_init(|| Self::new(length, Rule::Exact)),
            _ => FREE[length].get_or_init(|| Self::new(length, Rule::Free)),
        }
    }

    fn new(length: usize, rule: Rule) -> Self {
        let reach = if rule == Rule::Exact { length } else { length - 1 };
        Self::build(length, reach, rule, false)
    }

    /// Builds X's tables, followed by O's.
    fn renju(length: usize) -> Self {
        let mut both = Self::build(length, length, Rule::Exact, true);
        let for_o = Self::build(length, length, Rule::Free, false);
        let start = both.patterns.len() as u32;
        both.sides[0].iter_mut().for_each(|code| code.o += start);
        both.patterns.extend(for_o.patterns);
        both.finishers.extend(for_o.finishers);
        both
    }

    fn build(length: usize, reach: usize, rule: Rule, has_fouls: bool) -> Self {
        let codes = 2 << reach;
        let mut patterns = vec![Pattern::Dead; codes * codes];
        let mut finishers = vec![0; codes * codes];
        let free = |code: usize| bits(!code as u64 & ((1 << code.ilog2()) - 1));
        let run = |code: usize| code.trailing_ones().min(code.ilog2()) as usize;
        // A further mark raises a code, so counting down finds every successor already done.
        for (low, high) in
            (1..codes).rev().flat_map(|low| (low..codes).rev().map(move |high| (low, high)))
        {
            let (index, run) = (low * codes + high, run(low) + 1 + run(high));
            let mirrored = high * codes + low;
            if run == length || (run > length && rule == Rule::Free) {
                (patterns[index], patterns[mirrored]) = (Pattern::Five, Pattern::Five);
                continue;
            }
            let lower = free(low).map(|bit| (bit, index + (codes << bit)));
            let higher = free(high).map(|bit| (bit + 8, index + (1 << bit)));
            let mut next = [0; Pattern::Foul as usize + 1];
            for (bit, successor) in lower.chain(higher) {
                next[patterns[successor] as usize] += 1;
                finishers[index] |= u16::from(patterns[successor] == Pattern::Five) << bit;
            }
            patterns[index] = Pattern::leading_to(next);
            let is_split = patterns[index] == Pattern::OpenFour && run < length - 1;
            if has_fouls && (run > length || is_split) {
                patterns[index] = Pattern::Foul;
            }
            (patterns[mirrored], finishers[mirrored]) =
                (patterns[index], finishers[index].swap_bytes());
        }
        let mut lower = side_codes(reach, |window, far| (window / far, window % far));
        for code in &mut lower {
            *code = ByPlayer::from_fn(|player| code[player] * codes as u32);
        }
        let sides = [lower, side_codes(reach, |window, _| (window % 4, window / 4))];
        Self { reach, sides, patterns, finishers }
    }

    /// X's and O's pattern at `place` along `line`.
    #[inline]
    pub fn at(&self, line: u64, place: usize) -> ByPlayer<Pattern> {
        let indexes = self.indexes(line, place);
        ByPlayer { x: self.patterns[indexes.x], o: self.patterns[indexes.o] }
    }

    /// Each player's codes for the two sides of `place`. Not for Renju's tables.
    pub fn sides_at(&self, line: u64, place: usize) -> ByPlayer<[usize; 2]> {
        let (indexes, codes) = (self.indexes(line, place), 2 << self.reach);
        ByPlayer::from_fn(|player| [indexes[player] / codes, indexes[player] % codes])
    }

    /// How far from `place` the cells lie that would complete a five, once `player` has marked it.
    pub fn finishers(
        &self,
        line: u64,
        place: usize,
        player: Player,
    ) -> impl Iterator<Item = isize> + use<> {
        let mask = self.finishers[self.indexes(line, place)[player]];
        bits(mask.into()).map(|bit| if bit < 8 { -1 - bit as isize } else { bit as isize - 7 })
    }

    /// The line is a ring: the twelve or more cells off the board close off both of its ends.
    #[inline]
    fn indexes(&self, line: u64, place: usize) -> ByPlayer<usize> {
        let (centred, width) = (line.rotate_right(2 * place as u32), 2 * self.reach);
        let low = self.sides[0][(centred >> (64 - width)) as usize];
        let high = self.sides[1][(centred >> 2) as usize & ((1 << width) - 1)];
        ByPlayer { x: (low.x + high.x) as usize, o: (low.o + high.o) as usize }
    }
}

/// The codes of every window of `reach` cells, built up a cell at a time from the far end.
///
/// `split` parts a window into its nearest cell and the rest, given how many such rests there are.
fn side_codes(reach: usize, split: impl Fn(usize, usize) -> (usize, usize)) -> Vec<ByPlayer<u32>> {
    (0..reach).fold(vec![ByPlayer { x: 1, o: 1 }], |farther, _| {
        let codes = |window| {
            let (nearest, rest) = split(window, farther.len());
            ByPlayer::from_fn(|player| match nearest as u64 {
                0 => farther[rest][player] << 1,
                mark if mark == mark_bits(player) => farther[rest][player] << 1 | 1,
                _ => 1,
            })
        };
        (0..4 * farther.len()).map(codes).collect()
    })
}
