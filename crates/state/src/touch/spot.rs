//! A place on the screen at a moment, and the measures that both guards share.

/// The width of a fingertip, in CSS pixels.
pub const FINGERTIP: f64 = 44.0;
/// The two halves of a double tap come within this time.
pub const DOUBLE_TAP_MS: f64 = 500.0;

/// Where and when a press, a slide or a release happened, in CSS pixels and milliseconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub x: f64,
    pub y: f64,
    pub ms: f64,
}

impl Spot {
    pub(super) fn distance_to(self, other: Self) -> f64 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    pub(super) fn is_near(self, other: Self) -> bool {
        self.distance_to(other) < FINGERTIP * 0.75
    }

    /// Whether this is the second half of a double tap.
    pub(super) fn repeats(self, earlier: Self) -> bool {
        self.ms - earlier.ms < DOUBLE_TAP_MS && self.is_near(earlier)
    }
}
