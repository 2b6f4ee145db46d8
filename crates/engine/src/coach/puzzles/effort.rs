//! Turns amounts of work into nodes. A node costs far more in some games than in others.

use crate::{Budget, Clock};
use noughts_rules::{Ruleset, Variant};

/// An amount of work, in the milliseconds that it takes on a typical computer.
#[derive(Clone, Copy)]
pub struct Effort(pub u64);

impl Effort {
    /// The nodes of the exact searches, which are what the puzzles' budgets count.
    pub fn nodes(self, ruleset: Ruleset) -> u64 {
        self.0
            * match ruleset.variant() {
                Variant::Free | Variant::Exact | Variant::Renju => 6_000,
                Variant::Ultimate => 1_200,
                // The general search copies and hashes the whole board at each node.
                _ => 200_000 / (25 + ruleset.area() as u64),
            }
    }

    /// The nodes of Best's search.
    pub fn nodes_of_best(self, ruleset: Ruleset) -> u64 {
        match ruleset.variant() {
            Variant::Free | Variant::Exact | Variant::Renju => self.0 * 400,
            _ => self.nodes(ruleset),
        }
    }

    pub fn budget(self, ruleset: Ruleset, clock: Clock<'_>) -> Budget<'_> {
        Budget::watched(self.nodes(ruleset), clock)
    }

    /// Runs `task` on at most this much of `budget`.
    pub fn limit<T>(
        self,
        ruleset: Ruleset,
        budget: &mut Budget,
        task: impl FnOnce(&mut Budget) -> T,
    ) -> T {
        budget.portion(1.0, self.nodes(ruleset), task)
    }
}
