//! Who may have hints, take-backs, a review and a study.

use super::Play;
use crate::{Help, Library, Who, screens::Screen};
use noughts_rules::Player;

impl Play {
    /// A review of a game that is still going on is help, for both sides.
    pub fn can_review(&self, library: &Library) -> bool {
        let is_helped = Player::BOTH.into_iter().all(|side| self.allows_help(side, library));
        !self.game().moves().is_empty() && (is_helped || self.actor().is_none())
    }

    /// A game that began with marks on the board is a position to work on, more than a contest.
    pub(crate) fn can_study(&self) -> bool {
        !self.game().setup().is_default()
    }

    /// Hints and take-backs, which two people can agree to do without.
    pub(super) fn allows_help(&self, side: Player, library: &Library) -> bool {
        match self.help_in_force(library) {
            Help::Both => true,
            Help::Only(id) => self.record().lineup[side].who() == Who::Person(id),
            Help::Neither => false,
        }
    }

    pub(crate) fn allows_any_help(&self, library: &Library) -> bool {
        self.help_in_force(library) != Help::Neither
    }

    /// The setting, where it applies: between two people, and to one only if they are playing.
    pub(super) fn help_in_force(&self, library: &Library) -> Help {
        let lineup = &self.record().lineup;
        match library.settings().help {
            _ if lineup.has_computer() => Help::Both,
            Help::Only(id) if !lineup.players().contains(&Who::Person(id)) => Help::Both,
            help => help,
        }
    }
}
