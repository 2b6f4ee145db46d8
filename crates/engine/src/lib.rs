//! The computer player, for every game and board. Pure: the clock and the seed are passed in.

mod bits;
mod budget;
pub mod coach;
mod general;
pub mod gravity;
mod levels;
pub mod lines;
mod queries;
pub(crate) mod random;
mod searcher;
mod short_wins;
mod table;
pub mod ultimate;

pub use budget::{Budget, Clock};
pub use searcher::Searcher;
pub(crate) use short_wins::ShortWins;

use fastrand::Rng;
use levels::Skill;
use lines::{LineEngine, LinePosition, board::Board};
use noughts_rules::{Level, Point, Position, Ruleset, Value};

/// What a level makes of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub choice: Point,
    /// For the side to move, and only when proved.
    pub value: Option<Value>,
    /// With a win or a loss: the game ends within this many more marks.
    pub plies: Option<u16>,
    /// A guess for the side to move, where 200 stands for odds of e to 1.
    pub estimate: i32,
}

impl Analysis {
    /// The estimate that stands for odds of e to 1.
    pub const ESTIMATE_SCALE: f64 = 200.0;

    fn proved(choice: Point, value: Value, plies: Option<u16>) -> Self {
        Self { choice, value: Some(value), plies, estimate: 0 }
    }

    fn unproved(choice: Point) -> Self {
        Self { choice, value: None, plies: None, estimate: 0 }
    }
}

/// Holds the tables that carry work over from one move to the next.
pub struct Engine {
    bytes: usize,
    /// At most one of these two is held at a time.
    lines: Option<LineEngine>,
    other: Option<(Ruleset, Box<dyn Searcher>)>,
}

impl Engine {
    /// An engine whose tables, which grow on demand, never take more than `bytes`.
    pub fn new(bytes: usize) -> Self {
        Self { bytes, lines: None, other: None }
    }

    /// The move that `level` plays; `None` once the game is over.
    ///
    /// Only Best spends `budget`. The other levels do a fixed amount of work, so that a position
    /// and a seed always give the same move.
    pub fn analyse(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        budget: &mut Budget,
    ) -> Option<Analysis> {
        position.legal_moves().next()?;
        let rng = &mut rng_for(position, seed);
        if let Some(skill) = Skill::of(level) {
            return lines::weak_play::choose(position, &skill.lines, rng, budget)
                .or_else(|| general::weak_play::choose(position, &skill.general, rng, budget));
        }
        let Some(position) = LinePosition::new(position) else {
            return self.searched(position, &[], rng, budget);
        };
        let opening = lines::weak_play::opening(position.ruleset(), rng);
        Some(self.lines().strongest(position, opening, rng, budget))
    }

    /// The move alone, for play: Best spends no time on the value of a position that leaves no choice.
    pub fn choose(
        &mut self,
        position: &Position,
        level: Level,
        seed: u64,
        budget: &mut Budget,
    ) -> Option<Point> {
        position.legal_moves().next()?;
        let only_move = || match Board::of(position) {
            Some(board) => board.only_move().map(lines::point_of),
            None => general::only_move(position),
        };
        let forced = Skill::of(level).is_none().then(only_move).flatten();
        forced.or_else(|| Some(self.analyse(position, level, seed, budget)?.choice))
    }

    /// Best's choice in a game that is not of plain lines.
    fn searched(
        &mut self,
        position: &Position,
        excluded: &[Point],
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<Analysis> {
        let searcher = self.searcher(position.ruleset());
        if !position.ruleset().is_three_by_three() {
            return searcher.best(position, excluded, rng, budget);
        }
        // Nine cells are solved even with no time at all.
        let mut unlimited = Budget::work(u64::MAX);
        let found = searcher.best(position, excluded, rng, &mut unlimited);
        budget.add(unlimited.nodes());
        found
    }

    fn lines(&mut self) -> &mut LineEngine {
        self.other = None;
        self.lines.get_or_insert_with(|| LineEngine::new(self.bytes))
    }

    fn searcher(&mut self, ruleset: Ruleset) -> &mut dyn Searcher {
        self.lines = None;
        self.other.take_if(|(held, _)| *held != ruleset);
        // No larger than one of the line engine's two tables, so that it fits the gap which that
        // leaves: WebAssembly never returns memory.
        let bytes = self.bytes / 2;
        self.other.get_or_insert_with(|| (ruleset, searcher::strongest(ruleset, bytes))).1.as_mut()
    }
}

fn rng_for(position: &Position, seed: u64) -> Rng {
    let marks = match LinePosition::new(position) {
        Some(position) => lines::fingerprint(&position),
        None => general::fingerprint(position),
    };
    Rng::with_seed(bits::mix(seed) ^ marks)
}
