//! What a transposition table knows of a score, in whatever units its search counts.

use std::ops::Neg;

/// The score lies between these two, inclusive.
#[derive(Clone, Copy, Default)]
pub struct Bounds<S> {
    pub lower: S,
    pub upper: S,
}

impl<S: Copy + Ord + Neg<Output = S>> Bounds<S> {
    /// Says only that the score is no further from zero than `limit`.
    #[inline]
    pub fn within(limit: S) -> Self {
        Self { lower: -limit, upper: limit }
    }

    /// Records the result of a fail-soft search. Outside the window it is a bound on one side
    /// only, and `limit` stands for the other.
    #[inline]
    pub fn of_search(score: S, alpha: S, beta: S, limit: S) -> Self {
        Self {
            lower: if score > alpha { score } else { -limit },
            upper: if score < beta { score } else { limit },
        }
    }

    /// Returns the bound that settles whether the score is at least `target`, if either does.
    #[inline]
    pub fn settle(self, target: S) -> Option<S> {
        (self.lower >= target).then_some(self.lower).or((self.upper < target).then_some(self.upper))
    }

    #[inline]
    pub fn map<T>(self, convert: impl Fn(S) -> T) -> Bounds<T> {
        Bounds { lower: convert(self.lower), upper: convert(self.upper) }
    }
}
