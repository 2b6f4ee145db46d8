//! The engine as its callers see it. It hands each question to the right [`Searcher`].

use crate::{Analysis, Budget, Searcher, bits::mix, searcher, short_wins::ShortWins, skill::Skill};
use fastrand::Rng;
use noughts_rules::{Point, Position, Ruleset, Strength, Value};

/// Holds the tables that carry work over from one move to the next.
pub struct Engine {
    bytes: usize,
    /// The searcher of the latest game, with the ruleset that it was made for.
    current: Option<(Ruleset, Box<dyn Searcher>)>,
}

impl Engine {
    /// Makes an engine whose tables, which grow on demand, never take more than `bytes`.
    pub fn new(bytes: usize) -> Self {
        Self { bytes, current: None }
    }

    /// Returns the move that `strength` plays and what it makes of the position, or `None` once the
    /// game is over.
    ///
    /// Only Best spends `budget`. Below it the work is fixed, so that a position and a seed always
    /// give the same move.
    pub fn analyse(
        &mut self,
        position: &Position,
        strength: Strength,
        seed: u64,
        budget: &mut Budget,
    ) -> Option<Analysis> {
        if let Some(skill) = Skill::of(strength, position.ruleset()) {
            return self.play_weakly(position, &skill, seed, budget);
        }
        let searcher = self.searcher(position)?;
        let rng = &mut rng_for(searcher, position, seed);
        unlimited_on_3x3(position, budget, |budget| searcher.play_best(position, rng, budget))
    }

    /// Returns the move alone, for play. Best spends no time on a position that leaves no choice.
    pub fn choose(
        &mut self,
        position: &Position,
        strength: Strength,
        seed: u64,
        budget: &mut Budget,
    ) -> Option<Point> {
        if strength == Strength::BEST
            && let Some(forced) = self.searcher(position)?.only_move(position)
        {
            return Some(forced);
        }
        Some(self.analyse(position, strength, seed, budget)?.choice)
    }

    /// Returns the move of a player with this skill, which need not be one on the dial.
    pub(crate) fn play_weakly(
        &mut self,
        position: &Position,
        skill: &Skill,
        seed: u64,
        budget: &mut Budget,
    ) -> Option<Analysis> {
        let searcher = self.searcher(position)?;
        searcher.play_weakly(position, skill, &mut rng_for(searcher, position, seed), budget)
    }

    /// Returns Best's analysis for the coach, which always suggests the same opening.
    pub(crate) fn advise(&mut self, position: &Position, budget: &mut Budget) -> Option<Analysis> {
        self.best_except(position, &[], budget)
    }

    /// Chooses among the moves not `excluded`. A loss means that all of those lose.
    pub(crate) fn best_except(
        &mut self,
        position: &Position,
        excluded: &[Point],
        budget: &mut Budget,
    ) -> Option<Analysis> {
        let searcher = self.searcher(position)?;
        let rng = &mut rng_for(searcher, position, 0);
        unlimited_on_3x3(position, budget, |budget| searcher.best(position, excluded, rng, budget))
    }

    /// Whether [`Self::best_except`] can tell the second-best move from the rest.
    pub(crate) fn has_runner_up(&mut self, position: &Position) -> bool {
        self.searcher(position).is_some_and(|searcher| searcher.has_runner_up(position))
    }

    /// Finds the exact value of playing `point`, and the plies to the end of a win or loss, this
    /// one included.
    pub(crate) fn solve_move(
        &mut self,
        position: &Position,
        point: Point,
        budget: &mut Budget,
    ) -> Option<(Value, u16)> {
        let next = position.after(point)?;
        if let Some(outcome) = next.outcome() {
            return Some((outcome.value_for(position.to_play()), 1));
        }
        let (value, plies) = self.searcher(&next)?.solve(&next, budget)?;
        Some((value.flipped(), if value == Value::Draw { 0 } else { plies + 1 }))
    }

    /// Finds the value of playing `point`, in a game where that is quicker without its distance.
    pub(crate) fn value_of_move(
        &mut self,
        position: &Position,
        point: Point,
        budget: &mut Budget,
    ) -> Option<Value> {
        let next = position.after(point)?;
        match next.outcome() {
            Some(outcome) => Some(outcome.value_for(position.to_play())),
            None => self.searcher(&next)?.value(&next, budget).map(Value::flipped),
        }
    }

    /// Returns `None` once the game is over.
    pub(crate) fn short_wins(&mut self, position: &Position) -> Option<Box<dyn ShortWins>> {
        self.searcher(position)?.short_wins(position)
    }

    /// Returns the searcher for this position, or `None` once the game is over.
    fn searcher(&mut self, position: &Position) -> Option<&mut dyn Searcher> {
        position.legal_moves().next()?;
        let ruleset = position.ruleset();
        // The last game's tables are freed before the next one's are made.
        self.current
            .take_if(|(made_for, searcher)| *made_for != ruleset && !searcher.also_plays(ruleset));
        // All tables have one limit, so that each fits the gap which another has left: WebAssembly
        // never returns memory.
        let table_bytes = self.bytes / 2;
        let make = || (ruleset, searcher::strongest(ruleset, table_bytes));
        Some(self.current.get_or_insert_with(make).1.as_mut())
    }
}

fn rng_for(searcher: &dyn Searcher, position: &Position, seed: u64) -> Rng {
    Rng::with_seed(mix(seed) ^ searcher.fingerprint(position))
}

/// Runs `search` on `budget`, except that nine cells are solved even with no time at all.
fn unlimited_on_3x3<T>(
    position: &Position,
    budget: &mut Budget,
    search: impl FnOnce(&mut Budget) -> T,
) -> T {
    if !position.ruleset().is_three_by_three() {
        return search(budget);
    }
    budget.with_own_limit(u64::MAX, search)
}
