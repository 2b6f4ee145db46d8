use super::Player;
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// One value for X and one for O.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByPlayer<T> {
    pub x: T,
    pub o: T,
}

impl<T> ByPlayer<T> {
    pub fn from_fn(mut value: impl FnMut(Player) -> T) -> Self {
        Self { x: value(Player::X), o: value(Player::O) }
    }

    /// The first side whose value passes `test`.
    pub fn find(&self, test: impl Fn(&T) -> bool) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| test(&self[player]))
    }

    pub fn all(&self, test: impl Fn(&T) -> bool) -> bool {
        test(&self.x) && test(&self.o)
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        match player {
            Player::X => &self.x,
            Player::O => &self.o,
        }
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        match player {
            Player::X => &mut self.x,
            Player::O => &mut self.o,
        }
    }
}
