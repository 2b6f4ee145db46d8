//! Whose eyes the network looks through. The same marks mean different things under each rule, and
//! in Renju to each side.

use super::{
    grid::REACH,
    windows::{Window, line_of, swap_sides},
};
use crate::lines::patterns::{Pattern, Patterns};
use noughts_rules::{Player, Variant};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Viewpoint {
    Free,
    Exact,
    RenjuX,
    RenjuO,
}

impl Viewpoint {
    pub const ALL: [Self; 4] = [Self::Free, Self::Exact, Self::RenjuX, Self::RenjuO];

    pub fn of(variant: Variant, viewer: Player) -> Self {
        match (variant, viewer) {
            (Variant::Renju, Player::X) => Self::RenjuX,
            (Variant::Renju, Player::O) => Self::RenjuO,
            (Variant::Exact, _) => Self::Exact,
            _ => Self::Free,
        }
    }

    /// Returns what the viewer, and then the opponent, would make in the middle of this window.
    pub(super) fn patterns(self, window: Window) -> [Pattern; 2] {
        let made = |variant: Variant, window: Window| {
            Patterns::of(variant, REACH + 1).at(line_of(window), REACH)
        };
        let made = match self {
            Self::Free => made(Variant::Free, window),
            Self::Exact => made(Variant::Exact, window),
            Self::RenjuX => made(Variant::Renju, window),
            Self::RenjuO => {
                let made = made(Variant::Renju, swap_sides(window));
                return [made.o, made.x];
            }
        };
        [made.x, made.o]
    }
}
