//! Best in Renju: the line search, and the general one for the last few cells.
//!
//! The solver knows nothing of forbidden points, so it has no part here.

use super::{
    board::Board,
    cells::point_of,
    search::{Plan, SearchTable, search},
    short_wins, weak_play,
};
use crate::{
    Analysis, Budget,
    general::{General, may_be_solved},
    searcher::Searcher,
    short_wins::ShortWins,
    skill::Skill,
};
use fastrand::Rng;
use noughts_rules::{Point, Position, Ruleset, Value};

/// The general search's share of the budget, where it may finish.
const ENDGAME_SHARE: f64 = 0.6;

pub struct Renju {
    table: SearchTable,
    endgame: General,
}

impl Renju {
    pub fn new(ruleset: Ruleset, table_bytes: usize) -> Self {
        Self { table: SearchTable::new(table_bytes), endgame: General::new(ruleset, table_bytes) }
    }
}

impl Searcher for Renju {
    fn best(
        &mut self,
        position: &Position,
        excluded: &[Point],
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<Analysis> {
        if is_endgame(position) {
            let solve = |part: &mut Budget| self.endgame.best(position, excluded, rng, part);
            let found = budget.portion(ENDGAME_SHARE, u64::MAX, solve)?;
            if found.value.is_some() {
                return Some(found);
            }
        }
        if position.is_empty() {
            return opening(position.ruleset(), excluded).map(Analysis::unproved);
        }
        let plan = Plan { excluded, ..Plan::deepest(position.ruleset(), rng.u64(..)) };
        search(&mut Board::of(position)?, &mut self.table, plan, budget)
    }

    fn solve(&mut self, position: &Position, budget: &mut Budget) -> Option<(Value, u16)> {
        is_endgame(position).then(|| self.endgame.solve(position, budget))?
    }

    fn play_weakly(
        &self,
        position: &Position,
        skill: &Skill,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<Analysis> {
        weak_play::choose(position, skill, rng, budget)
    }

    fn only_move(&self, position: &Position) -> Option<Point> {
        Board::of(position)?.only_move().map(point_of)
    }

    fn short_wins(&self, position: &Position) -> Option<Box<dyn ShortWins>> {
        short_wins::start(position)
    }
}

/// Picks the cell nearest the centre. With no mark to play near, the search has nothing to go on.
fn opening(ruleset: Ruleset, excluded: &[Point]) -> Option<Point> {
    let centre = ruleset.centre();
    let distance =
        |at: &Point| at.column().abs_diff(centre.column()) + at.row().abs_diff(centre.row());
    ruleset.points().filter(|point| !excluded.contains(point)).min_by_key(distance)
}

fn is_endgame(position: &Position) -> bool {
    may_be_solved(position) || position.is_dead()
}
