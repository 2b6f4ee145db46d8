//! What a cell's four patterns are worth together: as a threat, to the evaluation and as a move.
//! A search that has the network needs only the threat.

use super::{cells::unordered_pair, patterns::Pattern, weights};
use std::sync::LazyLock;

/// One player's patterns at a free cell, four bits for each direction.
pub type Shape = u16;

/// The strongest threat that a mark in the cell makes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    Three,
    DoubleThree,
    /// A four that adds to no other line.
    BareFour,
    Four,
    FourThree,
    /// Two ways to make five, which one mark cannot both block.
    DoubleFour,
    Five,
}

/// What a cell's own patterns say of whether it may be marked.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Legality {
    #[default]
    Allowed,
    /// It makes two threes, but either may be false.
    Doubtful,
    Forbidden,
}

#[derive(Clone, Copy, Default)]
pub struct Worth {
    /// The worth to the evaluation, when the shape's owner is to move and when waiting.
    pub moving: i16,
    pub waiting: i16,
    /// The worth to the policy, when the shape is the mover's own and when it is the opponent's.
    pub attack: i16,
    pub defence: i16,
    pub legality: Legality,
}

/// How many pairs of patterns there are, fives aside.
pub const PAIRS: usize = weights::MOVING.len();
/// Evaluation weights are this much finer than estimates, since hundreds of cells add up.
pub const WEIGHTS_PER_ESTIMATE: i32 = 8;

pub type ByShape<T> = [T; 1 << 16];

/// The threats stand apart because every move reads them, so that they stay in the cache.
pub struct Tables {
    pub worths: Box<ByShape<Worth>>,
    pub threats: Box<ByShape<Threat>>,
}

impl Tables {
    pub fn usual() -> &'static Self {
        static TABLES: LazyLock<Tables> =
            LazyLock::new(|| Tables::new(|own| (worth(own), threat(own))));
        &TABLES
    }

    /// Returns the tables for X in Renju.
    pub fn renju() -> &'static Self {
        static TABLES: LazyLock<Tables> = LazyLock::new(|| Tables::new(renju_worth));
        &TABLES
    }

    fn new(judge: impl Fn([Pattern; 4]) -> (Worth, Threat)) -> Self {
        let (worths, threats): (Vec<_>, Vec<_>) =
            (0..=Shape::MAX).map(|shape| patterns(shape).map(&judge).unwrap_or_default()).unzip();
        Self {
            worths: worths.try_into().ok().expect("a worth for each shape"),
            threats: threats.try_into().expect("a threat for each shape"),
        }
    }
}

/// A threat needs an open three or better: the patterns with the highest of their four bits set.
#[inline]
pub fn may_threaten(shape: Shape) -> bool {
    const { assert!(Pattern::OpenThree as u8 == 8) };
    shape & 0x8888 != 0
}

/// The weight tables' indexes for each of the six pairs among a shape's patterns.
pub fn pairs(shape: Shape) -> Option<[usize; 6]> {
    patterns(shape).map(pairs_of)
}

fn patterns(shape: Shape) -> Option<[Pattern; 4]> {
    let at = |direction: u16| match usize::from(shape >> (4 * direction) & 15) {
        code if code == Pattern::Foul as usize => Some(Pattern::Foul),
        code => Pattern::ALL.get(code).copied(),
    };
    Some([at(0)?, at(1)?, at(2)?, at(3)?])
}

fn pairs_of(patterns: [Pattern; 4]) -> [usize; 6] {
    // A five ends the game, so it needs no weights of its own.
    let [a, b, c, d] = patterns.map(|pattern| pattern.min(Pattern::OpenFour) as usize);
    [(a, b), (a, c), (a, d), (b, c), (b, d), (c, d)].map(|(p, q)| unordered_pair(p, q))
}

fn worth(patterns: [Pattern; 4]) -> Worth {
    let pairs = pairs_of(patterns);
    let sum = |weights: &[i16]| pairs.iter().map(|&pair| weights[pair]).sum();
    Worth {
        moving: sum(&weights::MOVING),
        waiting: sum(&weights::WAITING),
        attack: sum(&weights::ATTACK),
        defence: sum(&weights::DEFENCE),
        legality: Legality::Allowed,
    }
}

/// A cell that may be forbidden is worth no more than a dead one, and wins nothing by itself.
/// It still counts among the fours, since one more O may make it legal.
fn renju_worth(patterns: [Pattern; 4]) -> (Worth, Threat) {
    use Pattern::*;
    let count = |kinds: &[Pattern]| patterns.iter().filter(|&own| kinds.contains(own)).count();
    let fours = count(&[Four, OpenFour]);
    let (legality, threat) = if patterns.contains(&Five) {
        return (worth(patterns), Threat::Five);
    } else if patterns.contains(&Foul) || fours > 1 {
        (Legality::Forbidden, Threat::BareFour)
    } else if count(&[OpenThree, WideThree]) > 1 {
        (Legality::Doubtful, if fours == 0 { Threat::None } else { Threat::Four })
    } else {
        return (worth(patterns), threat(patterns));
    };
    (Worth { legality, ..worth([Dead; 4]) }, threat)
}

fn threat(patterns: [Pattern; 4]) -> Threat {
    use Pattern::*;
    let top_two = |(first, second): (Pattern, Pattern), next: Pattern| {
        (first.max(next), second.max(first.min(next)))
    };
    match patterns.into_iter().fold((Dead, Dead), top_two) {
        (Five, _) => Threat::Five,
        (OpenFour, _) | (Four, Four) => Threat::DoubleFour,
        (Four, OpenThree | WideThree) => Threat::FourThree,
        (Four, second) if second >= Two => Threat::Four,
        (Four, _) => Threat::BareFour,
        (_, OpenThree | WideThree) => Threat::DoubleThree,
        (OpenThree | WideThree, _) => Threat::Three,
        _ => Threat::None,
    }
}
