use web_sys::MouseEvent;

/// A fingertip, in CSS pixels.
pub const FINGER: f64 = 44.0;
pub const DOUBLE_TAP_MS: f64 = 500.0;

/// Where and when a press or a release happened.
#[derive(Clone, Copy)]
pub struct Spot {
    pub x: f64,
    pub y: f64,
    pub ms: f64,
}

impl Spot {
    pub fn of(event: &MouseEvent) -> Self {
        Self { x: event.client_x().into(), y: event.client_y().into(), ms: event.time_stamp() }
    }

    pub fn distance_to(self, other: Self) -> f64 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    pub fn is_near(self, other: Self) -> bool {
        self.distance_to(other) < FINGER * 0.75
    }

    /// Whether this is the second half of a double tap.
    pub fn repeats(self, earlier: Self) -> bool {
        self.ms - earlier.ms < DOUBLE_TAP_MS && self.is_near(earlier)
    }
}
