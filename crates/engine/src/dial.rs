//! What each strength means in each family of games.
//!
//! A row holds one part of a [`Skill`] at strengths 0, 10, 20 and so on, and the strengths between
//! are interpolated. The last column is what 99 approaches, since 100 is Best. No row may make a
//! player worse from left to right, and `scripts/bench dial` shows whether the steps are even.

use crate::{
    oversights::Sight,
    skill::{LineInstinct, Skill},
};
use noughts_rules::{GameFamily, Ruleset, Strength};

type Row = [u32; 11];

/// Each row is named after the field of [`Skill`] or [`LineInstinct`] that it fills.
struct Dial {
    wins: Row,
    dangers: Row,
    thinks: Row,
    recalls: Row,
    looks: Row,
    depth: Row,
    nodes: Row,
    drifts: Row,
    defends: Row,
    settles: Row,
}

/// A dial leaves out the rows that its games do not use.
const UNUSED: Dial = Dial {
    wins: [0; 11],
    dangers: [0; 11],
    thinks: [0; 11],
    recalls: [0; 11],
    looks: [0; 11],
    depth: [0; 11],
    nodes: [0; 11],
    drifts: [0; 11],
    defends: [0; 11],
    settles: [0; 11],
};

#[rustfmt::skip]
const CLASSIC: Dial = Dial {
    //            0     10     20     30     40     50     60     70     80     90    100
    wins:    [    5,    35,    68,   100,   100,   100,   100,   100,   100,   100,   100],
    dangers: [    0,    15,    30,    45,    62,    80,    93,   100,   100,   100,   100],
    thinks:  [    0,     0,     0,     0,     0,     8,    18,    35,    57,    80,   100],
    nodes:   [1_000, 1_000, 1_000, 1_000, 1_000, 1_000, 1_000, 1_000, 1_000, 1_000, 1_000],
    drifts:  [  100,    90,    75,    55,    40,    28,    18,    10,     0,     0,     0],
    defends: [    0,     5,    10,    20,    45,    70,    80,    90,   100,   100,   100],
    settles: [   20,    20,    22,    25,    35,    48,    55,    60,    65,    65,    65],
    ..UNUSED
};

#[rustfmt::skip]
const SMALL_LINES: Dial = Dial {
    //            0     10     20     30     40     50     60     70      80      90     100
    wins:    [   15,    55,   100,   100,   100,   100,   100,   100,    100,    100,    100],
    dangers: [    5,    25,    45,    70,    90,   100,   100,   100,    100,    100,    100],
    thinks:  [    0,     0,     0,     0,     0,     0,    10,    30,     55,     80,    100],
    looks:   [    0,     0,     0,     0,     0,    25,    50,    70,     85,     95,    100],
    depth:   [    2,     2,     2,     2,     2,     2,     2,     4,      6,      8,      8],
    nodes:   [1_000, 1_000, 1_000, 1_000, 1_000, 1_000, 2_000, 5_000, 15_000, 50_000, 80_000],
    drifts:  [  100,    65,    30,    15,     5,     0,     0,     0,      0,      0,      0],
    defends: [    0,     5,    15,    45,    75,    90,    95,   100,    100,    100,    100],
    settles: [   20,    20,    22,    35,    50,    62,    68,    70,     70,     70,     70],
    ..UNUSED
};

#[rustfmt::skip]
const LARGE_LINES: Dial = Dial {
    //          0   10   20   30     40     50     60     70      80      90     100
    wins:    [ 60, 100, 100, 100,   100,   100,   100,   100,    100,    100,    100],
    dangers: [ 30,  55,  88,  97,   100,   100,   100,   100,    100,    100,    100],
    thinks:  [  0,   0,   0,   0,     0,     0,    15,    50,     82,    100,    100],
    looks:   [  0,   0,   0,  10,    30,    60,    88,   100,    100,    100,    100],
    depth:   [  2,   2,   2,   2,     2,     3,     5,     8,      8,      8,      8],
    nodes:   [500, 500, 500, 500, 1_000, 1_500, 2_500, 4_000,  8_000, 22_000, 80_000],
    drifts:  [ 25,   5,   0,   0,     0,     0,     0,     0,      0,      0,      0],
    defends: [  0,  25,  70,  86,    90,    95,   100,   100,    100,    100,    100],
    settles: [ 18,  26,  48,  60,    65,    70,    70,    70,     70,     70,     70],
    ..UNUSED
};

#[rustfmt::skip]
const GRAVITY: Dial = Dial {
    //          0   10   20   30   40     50     60      70      80       90      100
    wins:    [  0,  45, 100, 100, 100,   100,   100,    100,    100,     100,     100],
    dangers: [  0,  18,  40,  73,  93,   100,   100,    100,    100,     100,     100],
    thinks:  [  0,   0,   0,   5,  18,    40,    66,     85,     93,     100,     100],
    recalls: [  0,   0,   0,   0,   0,     0,     0,      0,      0,      35,     100],
    looks:   [  0,   0,   0,  10,  25,    50,    70,    100,    100,     100,     100],
    depth:   [  4,   4,   4,   4,   4,     4,     4,      4,      4,       4,       4],
    nodes:   [300, 300, 300, 300, 500, 1_000, 3_000, 15_000, 55_000, 500_000, 800_000],
    drifts:  [100,  88,  76,  58,  45,    40,    40,     40,     40,      40,      40],
    ..UNUSED
};

#[rustfmt::skip]
const ULTIMATE: Dial = Dial {
    //          0   10   20   30   40   50     60     70      80       90      100
    wins:    [ 30, 100, 100, 100, 100, 100,   100,   100,    100,     100,     100],
    dangers: [ 10,  35,  75, 100, 100, 100,   100,   100,    100,     100,     100],
    thinks:  [  0,   0,   5,  23,  50,  74,    90,   100,    100,     100,     100],
    nodes:   [ 30,  30,  40,  60, 120, 300, 1_000, 4_000, 22_000, 130_000, 220_000],
    drifts:  [100,  92,  66,  44,  28,  20,    20,    20,     20,      20,      20],
    ..UNUSED
};

#[rustfmt::skip]
const VANISHING: Dial = Dial {
    //             0      10      20      30      40      50      60      70      80       90      100
    wins:    [     5,     50,    100,    100,    100,    100,    100,    100,    100,     100,     100],
    dangers: [     0,     25,     48,     75,     92,    100,    100,    100,    100,     100,     100],
    thinks:  [     0,      0,      0,      0,      0,      8,     22,     42,     64,      85,     100],
    looks:   [     0,      0,      0,      0,     10,     30,     55,     75,     90,     100,     100],
    depth:   [     4,      4,      4,      4,      4,      4,      4,      4,      6,       6,       8],
    nodes:   [20_000, 20_000, 20_000, 20_000, 20_000, 20_000, 20_000, 20_000, 50_000, 200_000, 400_000],
    drifts:  [   100,     85,     70,     55,     45,     40,     40,     40,     40,      40,      40],
    ..UNUSED
};

#[rustfmt::skip]
const MISERE: Dial = Dial {
    //            0     10     20     30     40     50      60      70      80       90      100
    wins:    [  100,   100,   100,   100,   100,   100,    100,    100,    100,     100,     100],
    dangers: [    0,    35,    65,    88,    97,   100,    100,    100,    100,     100,     100],
    thinks:  [    0,     0,     0,     5,    14,    26,     40,     55,     70,      85,     100],
    looks:   [    0,     0,     0,    10,    25,    40,     55,     70,     85,     100,     100],
    depth:   [    4,     4,     4,     4,     4,     4,      4,      4,      4,       4,       4],
    nodes:   [2_000, 2_000, 2_000, 2_000, 3_000, 5_000, 10_000, 20_000, 60_000, 200_000, 350_000],
    drifts:  [  100,    90,    75,    55,    35,    15,      0,      0,      0,       0,       0],
    ..UNUSED
};

impl Skill {
    /// Returns `None` for Best, which has no limit but its budget.
    pub fn of(strength: Strength, ruleset: Ruleset) -> Option<Self> {
        let dial = match GameFamily::of(ruleset) {
            GameFamily::Classic => &CLASSIC,
            GameFamily::SmallLines => &SMALL_LINES,
            GameFamily::LargeLines => &LARGE_LINES,
            GameFamily::Gravity => &GRAVITY,
            GameFamily::Ultimate => &ULTIMATE,
            GameFamily::Vanishing => &VANISHING,
            GameFamily::Misere => &MISERE,
        };
        let read = |row| interpolate(row, strength);
        (strength < Strength::BEST).then(|| Self {
            wins: Sight::new(read(&dial.wins)),
            dangers: Sight::new(read(&dial.dangers)),
            thinks: read(&dial.thinks),
            recalls: read(&dial.recalls),
            looks: read(&dial.looks),
            depth: read(&dial.depth) as u16,
            nodes: u64::from(read(&dial.nodes)) / node_cost(ruleset),
            drifts: read(&dial.drifts),
            lines: LineInstinct { defends: read(&dial.defends), settles: read(&dial.settles) },
        })
    }
}

/// Returns the nodes for one step of Swap2, in which every strength uses Best's search, or `None`
/// for Best.
pub fn swap2_nodes(strength: Strength) -> Option<u64> {
    const THOUSANDS: Row = [10, 10, 30, 50, 80, 120, 200, 300, 300, 300, 300];
    (strength < Strength::BEST).then(|| 1_000 * u64::from(interpolate(&THOUSANDS, strength)))
}

/// `strength` must be below Best.
fn interpolate(row: &Row, strength: Strength) -> u32 {
    let (column, past) = (usize::from(strength.get() / 10), u32::from(strength.get() % 10));
    (row[column] * (10 - past) + row[column + 1] * past) / 10
}

/// The general search copies the board at each node, so a large board gets fewer of them.
fn node_cost(ruleset: Ruleset) -> u64 {
    match GameFamily::of(ruleset) {
        GameFamily::Gravity | GameFamily::Misere => 1 + ruleset.area() as u64 / 200,
        _ => 1,
    }
}
