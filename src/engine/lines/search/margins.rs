//! The numbers that decide where the search looks hard and where it guesses. None affects a proof.
//!
//! Scores are in estimate points, bonuses in the points of move ordering, and depths in quarter plies.

use super::score::{INFINITE, Score};

#[derive(Clone, Copy, Debug)]
pub struct Margins {
    /// Near the horizon, a position this far below alpha is given up: a base, and a part that
    /// grows with the square of the depth, in sixteenths.
    pub hopeless: Score,
    pub hopeless_growth: i32,
    /// A position this far above beta for each quarter ply is taken as good enough.
    pub ample: Score,
    /// How many quiet moves are tried: a base, and sixteenths for each quarter ply.
    pub quiet_moves: i32,
    pub quiet_growth: i32,
    /// How much shallower late moves are searched, and moves that promise far less than the first.
    pub lateness: i32,
    pub shortfall: i32,
    /// Bonuses: for cut-offs elsewhere, for the last cut-off at this ply, and for being in line
    /// with one's own last move.
    pub history: i32,
    pub killer: i32,
    pub follow_up: i32,
    /// Each iteration first looks this far either side of the last one's score.
    pub window: Score,
}

impl Margins {
    /// For the levels below Best. Tuning leaves them alone, so they keep their strength.
    pub const PLAIN: Self = Self {
        hopeless: 60,
        hopeless_growth: 48,
        ample: 18,
        quiet_moves: 3,
        quiet_growth: 16,
        lateness: 16,
        shortfall: 0,
        history: 0,
        killer: 0,
        follow_up: 0,
        window: INFINITE,
    };

    /// From `scripts/bench tune`.
    pub const TUNED: Self = Self {
        hopeless: 36,
        hopeless_growth: 54,
        ample: 2,
        quiet_moves: 0,
        quiet_growth: 10,
        lateness: 17,
        shortfall: 6,
        history: 107,
        killer: 56,
        follow_up: 70,
        window: 52,
    };
}
