//! Drops the second half of a double tap or click, when the first half changed what lies under it.

use super::Spot;

/// Watches every press on the page. A `Target` is whatever the page uses to tell its controls apart.
#[derive(Debug)]
pub struct DoublePress<Target> {
    first: Option<(Spot, Target)>,
    /// The press under way repeats the first one, whose target has gone or moved away.
    is_stray: bool,
    is_touch: bool,
}

impl<Target> Default for DoublePress<Target> {
    fn default() -> Self {
        Self { first: None, is_stray: false, is_touch: false }
    }
}

impl<Target> DoublePress<Target> {
    /// Notes a press on `target`. `is_still_at` says whether an earlier target still lies at a spot.
    pub fn press(
        &mut self,
        spot: Spot,
        is_touch: bool,
        target: Target,
        is_still_at: impl FnOnce(&Target, Spot) -> bool,
    ) {
        self.is_touch = is_touch;
        self.is_stray = self.first.as_ref().is_some_and(|(first_spot, first_target)| {
            spot.repeats(*first_spot) && !is_still_at(first_target, *first_spot)
        });
        // A dropped touch starts no new pair, so someone who keeps tapping soon gets through.
        if !self.drops_touch() {
            self.first = Some((spot, target));
        }
    }

    /// Whether the touch under way must do nothing.
    pub fn drops_touch(&self) -> bool {
        self.is_stray && self.is_touch
    }

    /// Whether a click must do nothing. A mouse counts its own clicks, and a single one always works.
    pub fn drops_click(&self, clicks_in_a_row: i32) -> bool {
        self.is_stray && clicks_in_a_row > 1
    }
}
