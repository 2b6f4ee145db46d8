//! The line games' [`Searcher`], and how it shares one budget between the solver and the search.

use super::{
    LinePosition,
    board::Board,
    cells::{fingerprint, point_of},
    search::{Plan, SearchTable, search},
    short_wins,
    solver::{Game, NO_LIMIT, Solver},
    weak_play,
};
use crate::{Analysis, Budget, Searcher, short_wins::ShortWins, skill::Skill};
use fastrand::Rng;
use noughts_rules::{Point, Position, Ruleset, Value};

/// This is enough for the solver to finish small positions before the search is even set up.
const QUICK_SOLVE_NODES: u64 = 30_000;
/// This many cells are solved even with no time at all, so that Best never errs at the end.
const ALWAYS_SOLVED_CELLS: u32 = 9;
/// The solver rarely finishes with more cells than this, so the search gets most of the budget.
const OFTEN_SOLVED_CELLS: u32 = 49;

pub struct LineEngine {
    table: SearchTable,
    solver: Solver,
}

impl Searcher for LineEngine {
    fn best(
        &mut self,
        position: &Position,
        excluded: &[Point],
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<Analysis> {
        let position = LinePosition::new(position)?;
        if excluded.is_empty() {
            return Some(self.strongest(position, position.ruleset().centre(), rng, budget));
        }
        // The solver cannot leave moves out, so the search has the whole budget.
        let plan = Plan { excluded, ..Plan::deepest(position.ruleset(), 0) };
        search(&mut Board::new(position), &mut self.table, plan, budget)
    }

    fn solve(&mut self, position: &Position, budget: &mut Budget) -> Option<(Value, u16)> {
        let game = Game::new(LinePosition::new(position)?)?;
        Some(match self.solver.solve(&game, budget).ok()?.value? {
            Value::Draw => (Value::Draw, 0),
            value => (value, self.solver.measure(&game, value, budget).ok()?.plies?),
        })
    }

    fn play_best(
        &mut self,
        position: &Position,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<Analysis> {
        let opening = weak_play::opening(position.ruleset(), rng);
        Some(self.strongest(LinePosition::new(position)?, opening, rng, budget))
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

    /// The search needs a mark to play near.
    fn has_runner_up(&self, position: &Position) -> bool {
        !position.is_empty()
    }

    fn fingerprint(&self, position: &Position) -> u64 {
        fingerprint(position)
    }

    /// The keys of both tables tell the line games and their boards apart.
    fn also_plays(&self, ruleset: Ruleset) -> bool {
        ruleset.line_rule().is_some()
    }
}

impl LineEngine {
    pub fn new(table_bytes: usize) -> Self {
        Self { table: SearchTable::new(table_bytes), solver: Solver::new(table_bytes) }
    }

    /// On an empty board it plays `opening`, unless the solver knows better.
    fn strongest(
        &mut self,
        position: LinePosition,
        opening: Point,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Analysis {
        let Some(game) = Game::new(position) else {
            return self.searched(position, opening, rng, budget);
        };
        if game.size() <= ALWAYS_SOLVED_CELLS {
            return budget.with_own_limit(u64::MAX, |work| {
                let solution = self.solver.solve(&game, work).expect("a budget with no limit");
                self.solver.perfect(&game, solution, rng, work)
            });
        }
        let quick = budget.portion(0.2, QUICK_SOLVE_NODES, |part| self.solver.solve(&game, part));
        if let Ok(solution) = quick {
            return self.solver.perfect(&game, solution, rng, budget);
        }
        let share = if game.size() <= OFTEN_SOLVED_CELLS { 0.15 } else { 0.7 };
        let searched =
            budget.portion(share, 1_000_000, |part| self.searched(position, opening, rng, part));
        if searched.value.is_some() {
            let shorten = |part: &mut Budget| self.solver.perfect(&game, searched, rng, part);
            return budget.portion(0.5, u64::MAX, shorten);
        }
        let Ok(solution) = self.solver.solve(&game, budget) else { return searched };
        // In a large drawn position, the search sets deeper traps than the solver would.
        let keeps_draw = |cell| self.solver.holds(&game, cell, NO_LIMIT, budget);
        if solution.value == Some(Value::Draw) && game.cell(searched.choice).is_some_and(keeps_draw)
        {
            return Analysis { choice: searched.choice, ..solution };
        }
        self.solver.perfect(&game, solution, rng, budget)
    }

    fn searched(
        &mut self,
        position: LinePosition,
        opening: Point,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Analysis {
        if position.is_empty() {
            return Analysis::unproved(opening);
        }
        let plan = Plan::deepest(position.ruleset(), rng.u64(..));
        search(&mut Board::new(position), &mut self.table, plan, budget)
            .unwrap_or(Analysis::unproved(opening))
    }
}
