//! Table keys. They cover all that the rules can see: the marks, the remembered moves, the
//! turn and the move number. Positions that the game's symmetries turn into each other share one.

use crate::bits::mix;
use noughts_rules::{Game, Player, Position, Ruleset};

const MOST_SYMMETRIES: usize = 8;

pub struct Keys {
    /// For each cell, a random number for its image under each symmetry.
    images: Vec<[u64; MOST_SYMMETRIES]>,
}

impl Keys {
    pub fn new(ruleset: Ruleset) -> Self {
        let symmetries: Vec<u8> = Game::new(ruleset).position().symmetries().collect();
        let images = ruleset.points().map(|point| {
            std::array::from_fn(|index| {
                let image = ruleset.image(point, symmetries[index % symmetries.len()]);
                let image = image.and_then(|image| ruleset.index(image));
                mix(1 + image.expect("a symmetry keeps cells on the board") as u64)
            })
        });
        Self { images: images.collect() }
    }

    pub fn of(&self, position: &Position) -> u64 {
        let mut keys = [0u64; MOST_SYMMETRIES];
        features(position, |cell, role| {
            for (key, image) in keys.iter_mut().zip(self.images[cell]) {
                *key = key.wrapping_add(image.rotate_left(role));
            }
        });
        let least = keys.into_iter().fold(u64::MAX, u64::min);
        mix(least ^ mix(1 + progress(position)))
    }
}

/// Tells positions apart, mirror images too.
pub fn fingerprint(position: &Position) -> u64 {
    let mut key = progress(position);
    features(position, |cell, role| key = mix(key ^ (cell as u64) << 32 ^ u64::from(role) << 48));
    key
}

/// Returns the move number, with a flag where a set-up has given the turn to the other side.
fn progress(position: &Position) -> u64 {
    const OUT_OF_TURN: u64 = 1 << 16;
    position.moves_played() as u64 + if position.is_out_of_turn() { OUT_OF_TURN } else { 0 }
}

/// Visits each cell that matters with its role: one for each mark, and one for each remembered
/// move.
#[inline]
fn features(position: &Position, mut visit: impl FnMut(usize, u32)) {
    /// Each role rotates a cell's random number by this many more bits, so that roles differ.
    const APART: u32 = 7;
    let ruleset = position.ruleset();
    for (cell, point) in ruleset.points().enumerate() {
        if let Some(player) = position.mark(point) {
            visit(cell, APART * u32::from(player == Player::O));
        }
    }
    for (cell, role) in position.remembered().filter_map(|point| ruleset.index(point)).zip(2..) {
        visit(cell, APART * role);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use noughts_rules::{Size, Variant};

    #[test]
    fn every_declared_symmetry_keeps_the_moves_the_outcome_and_the_key() {
        let rng = &mut fastrand::Rng::with_seed(1);
        for (&variant, width) in
            Variant::ALL.iter().flat_map(|variant| [(variant, 6), (variant, 7)])
        {
            let size = variant.boards().own().unwrap_or(Size { width, height: 6, length: 4 });
            let ruleset = Ruleset::of(variant, size).unwrap();
            let (keys, empty) = (Keys::new(ruleset), Game::new(ruleset).position().clone());
            for symmetry in empty.symmetries().collect::<Vec<_>>().repeat(5) {
                let (mut position, mut mirrored) = (empty.clone(), empty.clone());
                while let Some(point) = rng.choice(position.legal_moves().collect::<Vec<_>>()) {
                    assert_eq!(position.legal_moves().count(), mirrored.legal_moves().count());
                    position.place(point).unwrap();
                    mirrored.place(ruleset.image(point, symmetry).unwrap()).unwrap();
                    assert_eq!(position.outcome(), mirrored.outcome());
                    assert_eq!(keys.of(&position), keys.of(&mirrored));
                }
            }
        }
    }
}
