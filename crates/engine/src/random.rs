//! Random choices that are the same on every machine. `Rng::shuffle` and `Rng::choice` are not:
//! they draw differently where `usize` has 32 bits.

use fastrand::Rng;

pub fn shuffle<T>(items: &mut [T], rng: &mut Rng) {
    items.sort_by_cached_key(|_| rng.u32(..));
}

pub fn pick<T: Copy>(items: &[T], rng: &mut Rng) -> Option<T> {
    (!items.is_empty()).then(|| items[rng.u32(..items.len() as u32) as usize])
}

/// Returns true `percent` times in a hundred.
pub fn chance(rng: &mut Rng, percent: u32) -> bool {
    rng.u32(..100) < percent
}

/// Like [`chance`], but it uses no random number at 0 or 100 percent. So a habit that a player
/// lacks does not change the numbers behind its other choices.
pub fn happens(rng: &mut Rng, percent: u32) -> bool {
    percent >= 100 || (percent > 0 && chance(rng, percent))
}
