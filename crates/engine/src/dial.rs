//! What each strength means in each family of games.
//!
//! A row holds one part of a [`Skill`] at strengths 0, 10, 20 and so on, and the strengths between
//! are interpolated. The last column is what 99 approaches, since 100 is Best. No row may make a
//! player worse from left to right, and `scripts/bench dial` shows whether the steps are even.

use crate::{
    gravity::Gravity,
    oversights::Sight,
    skill::{LineInstinct, Skill},
};
use noughts_rules::{GameFamily, Ruleset, Strength};

type Row = [u32; 11];

struct Dial {
    wins: Row,
    dangers: Row,
    thinks: Row,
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
    wins:    [   10,    35,    60,    80,    95,   100,   100,   100,   100,   100,   100],
    dangers: [    5,    20,    35,    50,    65,    80,    92,   100,   100,   100,   100],
    thinks:  [    0,     0,     0,     0,     0,    10,    20,    35,    55,    77,   100],
    nodes:   [1_000, 1_000, 1_000, 1_000, 1_000, 1_000, 1_000, 1_000, 1_000, 1_000, 1_000],
    drifts:  [  100,    90,    75,    60,    45,    30,    20,    10,     0,     0,     0],
    defends: [    0,    10,    20,    35,    50,    70,    80,    90,   100,   100,   100],
    settles: [   20,    20,    25,    30,    40,    50,    55,    60,    65,    65,    65],
    ..UNUSED
};

#[rustfmt::skip]
const SMALL_LINES: Dial = Dial {
    //            0     10     20     30     40     50     60     70      80      90     100
    wins:    [   15,    45,    70,    90,   100,   100,   100,   100,    100,    100,    100],
    dangers: [   10,    30,    50,    70,    85,    95,   100,   100,    100,    100,    100],
    thinks:  [    0,     0,     0,     0,     0,     0,    10,    30,     55,     80,    100],
    looks:   [    0,     0,     0,     0,     0,    15,    30,    40,     50,     60,    100],
    depth:   [    2,     2,     2,     2,     2,     2,     2,     3,      4,      6,      8],
    nodes:   [1_000, 1_000, 1_000, 1_000, 1_000, 1_000, 2_000, 5_000, 15_000, 50_000, 80_000],
    drifts:  [  100,    80,    60,    40,    25,    10,     0,     0,      0,      0,      0],
    defends: [    0,    10,    25,    45,    65,    80,    90,    95,    100,    100,    100],
    settles: [   20,    20,    25,    30,    40,    50,    60,    65,     70,     70,     70],
};

#[rustfmt::skip]
const LARGE_LINES: Dial = Dial {
    //          0   10   20   30     40     50     60     70      80       90      100
    wins:    [ 60,  90, 100, 100,   100,   100,   100,   100,    100,     100,     100],
    dangers: [ 30,  55,  85,  96,   100,   100,   100,   100,    100,     100,     100],
    thinks:  [  0,   0,   0,   0,     0,     0,    20,    70,    100,     100,     100],
    looks:   [  0,   0,   0,  15,    45,    75,    90,   100,    100,     100,     100],
    depth:   [  2,   2,   2,   2,     2,     3,     5,     8,      8,       8,       8],
    nodes:   [500, 500, 500, 500, 1_000, 1_500, 2_500, 4_000, 15_000, 100_000, 160_000],
    drifts:  [ 25,  10,   0,   0,     0,     0,     0,     0,      0,       0,       0],
    defends: [  0,  30,  65,  85,    90,    95,   100,   100,    100,     100,     100],
    settles: [ 18,  28,  45,  60,    65,    70,    70,    70,     70,      70,      70],
};

#[rustfmt::skip]
const GRAVITY: Dial = Dial {
    //          0   10   20   30   40     50     60      70       80         90        100
    wins:    [  8,  35,  70,  95, 100,   100,   100,    100,     100,       100,       100],
    dangers: [  0,  20,  50,  80,  95,   100,   100,    100,     100,       100,       100],
    thinks:  [  0,   0,   0,   5,  20,    45,    70,     90,     100,       100,       100],
    looks:   [  0,   0,   0,  10,  25,    50,    70,    100,     100,       100,       100],
    depth:   [  4,   4,   4,   4,   4,     4,     4,      4,       4,         4,         4],
    nodes:   [300, 300, 300, 300, 500, 1_000, 3_000, 15_000, 100_000, 1_200_000, 2_000_000],
    ..UNUSED
};

#[rustfmt::skip]
const ULTIMATE: Dial = Dial {
    //          0   10   20   30   40   50     60     70      80       90      100
    wins:    [ 30,  70, 100, 100, 100, 100,   100,   100,    100,     100,     100],
    dangers: [ 10,  50,  85, 100, 100, 100,   100,   100,    100,     100,     100],
    thinks:  [  0,  15,  32,  50,  68,  84,    95,   100,    100,     100,     100],
    nodes:   [ 30,  30,  40,  60, 120, 300, 1_000, 5_000, 40_000, 500_000, 800_000],
    ..UNUSED
};

#[rustfmt::skip]
const VANISHING: Dial = Dial {
    //             0      10      20      30      40      50      60      70      80       90      100
    wins:    [    15,     45,     75,     95,    100,    100,    100,    100,    100,     100,     100],
    dangers: [    10,     30,     55,     75,     90,     97,    100,    100,    100,     100,     100],
    thinks:  [     0,      0,      0,      0,      0,      0,      0,     20,     50,      85,     100],
    looks:   [     0,      0,      0,      0,     10,     30,     55,     80,     95,     100,     100],
    depth:   [     4,      4,      4,      4,      4,      4,      4,      6,      6,       8,       8],
    nodes:   [20_000, 20_000, 20_000, 20_000, 20_000, 20_000, 20_000, 20_000, 50_000, 200_000, 400_000],
    ..UNUSED
};

#[rustfmt::skip]
const MISERE: Dial = Dial {
    //            0     10     20     30     40     50     60      70      80       90      100
    wins:    [  100,   100,   100,   100,   100,   100,   100,    100,    100,     100,     100],
    dangers: [   10,    35,    55,    75,    88,    96,   100,    100,    100,     100,     100],
    thinks:  [    0,     0,     0,     0,     5,    15,    30,     50,     70,      87,     100],
    looks:   [    0,     0,     0,    10,    20,    30,    40,     50,     60,      60,      60],
    depth:   [    4,     4,     4,     4,     4,     4,     4,      4,      4,       4,       4],
    nodes:   [2_000, 2_000, 2_000, 2_000, 2_000, 3_000, 5_000, 15_000, 60_000, 400_000, 700_000],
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
            looks: read(&dial.looks),
            depth: read(&dial.depth) as u16,
            nodes: u64::from(read(&dial.nodes)) / node_cost(ruleset),
            lines: LineInstinct {
                drifts: read(&dial.drifts),
                defends: read(&dial.defends),
                settles: read(&dial.settles),
            },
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
        GameFamily::Gravity if !Gravity::accepts(ruleset) => 4 + ruleset.area() as u64 / 32,
        GameFamily::Misere => 1 + ruleset.area() as u64 / 64,
        _ => 1,
    }
}
