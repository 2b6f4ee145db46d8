//! What each level means, in every game. The searches never see a level: they are handed a
//! [`Skill`].

use noughts_rules::Level;

/// The limits of a level below Best. It ignores the clock, so a position and a seed always give
/// the same move.
pub struct Skill {
    pub lines: LineSkill,
    pub general: GeneralSkill,
    /// The nodes for one step of Swap2, in which every level uses Best's search.
    pub swap2_nodes: u64,
}

/// How a level plays the line games and Renju. Chances are in percent.
pub struct LineSkill {
    /// The chance that it searches, instead of playing by instinct.
    pub searches: u32,
    /// Its search stops at this depth, or after this many nodes.
    pub depth: i32,
    pub nodes: u64,
    /// The chance of noticing that the opponent is one mark from winning.
    pub blocks: u32,
    /// The chance of looking at the opponent's other plans at all.
    pub defends: u32,
    /// The chance of settling for each move in turn, from the most tempting down.
    pub settles: u32,
}

/// How a level plays every other game. Chances are in percent.
pub struct GeneralSkill {
    /// The chance of noticing that a move loses at once.
    pub notices: u32,
    /// The chance of looking `plies` ahead.
    pub searches: u32,
    pub plies: u16,
    /// The nodes of the random games that rank the moves which are left.
    pub playout_nodes: u64,
    /// Whether it searches with the game's own searcher, where there is one.
    pub uses_specialist: bool,
}

impl Skill {
    /// Returns `None` for Best, which has no limit but its budget.
    #[rustfmt::skip]
    pub fn of(level: Level) -> Option<Self> {
        Some(match level {
            Level::Beginner => Self {
                lines: LineSkill { searches: 0, depth: 0, nodes: 0, blocks: 40, defends: 0, settles: 20 },
                general: GeneralSkill { notices: 40, searches: 0, plies: 0, playout_nodes: 0, uses_specialist: false },
                swap2_nodes: 10_000,
            },
            Level::Easy => Self {
                lines: LineSkill { searches: 0, depth: 0, nodes: 0, blocks: 92, defends: 88, settles: 60 },
                general: GeneralSkill { notices: 90, searches: 0, plies: 0, playout_nodes: 600, uses_specialist: false },
                swap2_nodes: 30_000,
            },
            Level::Medium => Self {
                lines: LineSkill { searches: 60, depth: 2, nodes: 1_000, blocks: 100, defends: 90, settles: 65 },
                general: GeneralSkill { notices: 97, searches: 50, plies: 4, playout_nodes: 2_000, uses_specialist: false },
                swap2_nodes: 100_000,
            },
            Level::Hard => Self {
                lines: LineSkill { searches: 92, depth: 8, nodes: 10_000, blocks: 100, defends: 100, settles: 70 },
                general: GeneralSkill { notices: 100, searches: 90, plies: 6, playout_nodes: 6_000, uses_specialist: true },
                swap2_nodes: 300_000,
            },
            Level::Best => return None,
        })
    }
}
