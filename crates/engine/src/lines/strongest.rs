//! Best: how one budget is shared between the solver and the search.

use super::{
    Analysis, LineEngine, LinePosition,
    board::Board,
    budget::Budget,
    search::{Plan, search},
    solver::{Game, NO_LIMIT},
};
use fastrand::Rng;
use noughts_rules::{Point, Value};

/// Enough for the solver to finish small positions before the search is even set up.
const QUICK_SOLVE_NODES: u64 = 30_000;

impl LineEngine {
    /// On an empty board it plays `opening`, unless the solver knows better.
    pub fn strongest(
        &mut self,
        position: LinePosition,
        opening: Point,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Analysis {
        let Some(game) = Game::new(position) else {
            return self.searched(position, opening, rng, budget);
        };
        // This much is done even with no time at all, so that Best never loses on 3×3.
        let mut at_least = Budget::work(if game.size() <= 9 { u64::MAX } else { 0 });
        let quick = self.solver.solve(&game, &mut at_least);
        let quick = quick.or_else(|_| {
            budget.portion(0.2, QUICK_SOLVE_NODES, |part| self.solver.solve(&game, part))
        });
        if let Ok(solution) = quick {
            let analysis = self.solver.perfect(
                &game,
                solution,
                rng,
                if game.size() <= 9 { &mut at_least } else { budget },
            );
            budget.add(at_least.nodes());
            return analysis;
        }
        // The solver rarely finishes the largest positions that it accepts.
        let share = if game.size() <= 49 { 0.15 } else { 0.7 };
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
        search(&mut Board::new(position), &mut self.search, plan, budget)
            .unwrap_or(Analysis::unproved(opening))
    }
}
