//! The replies that take thought: a move, and a step of Swap2.

use super::{
    Brain, Phase,
    stones::{Owner, Stones, written},
};
use noughts_engine::{Budget, Clock, Interrupt, coach::swap2};
use noughts_protocol::Swap2Step;
use noughts_rules::Strength;

/// After five stones, this share of the time goes to choosing a side, and the rest to a move.
const CHOOSING_SHARE: f64 = 0.5;

/// What can end a search.
#[derive(Clone, Copy)]
pub(super) struct Timing<'a> {
    pub clock: Clock<'a>,
    pub interrupt: Interrupt<'a>,
}

impl Brain {
    pub(super) fn reply_to(&mut self, stones: Stones, timing: Timing) -> Result<String, String> {
        self.timed(timing, |brain, budget| brain.play(stones, budget))
    }

    pub(super) fn reply_to_opening(
        &mut self,
        stones: Stones,
        timing: Timing,
    ) -> Result<String, String> {
        self.timed(timing, |brain, budget| brain.open(stones, budget))
    }

    fn timed(
        &mut self,
        Timing { clock, interrupt }: Timing,
        think: impl FnOnce(&mut Self, &mut Budget) -> Result<String, String>,
    ) -> Result<String, String> {
        let start = clock();
        let mut budget = Budget::time(self.limits.thinking_ms(), clock).until(interrupt);
        budget.tighten(self.limits.max_nodes.unwrap_or(u64::MAX));
        let reply = think(self, &mut budget)?;
        self.limits.charge(clock() - start);
        Ok(reply)
    }

    fn play(&mut self, mut stones: Stones, budget: &mut Budget) -> Result<String, String> {
        let position = stones.position(self.ruleset()?, Owner::Brain);
        let choice = self.engine.choose(&position, Strength::BEST, self.seed, budget);
        let choice = choice.ok_or("the game is over")?;
        stones.add(choice, Owner::Brain)?;
        (self.stones, self.phase) = (stones, Phase::Playing);
        Ok(written(choice))
    }

    fn open(&mut self, mut stones: Stones, budget: &mut Budget) -> Result<String, String> {
        let share = match stones.len() {
            0 | 3 => 1.0,
            5 => CHOOSING_SHARE,
            _ => return Err("Swap2 goes on from no stones, three or five".into()),
        };
        let position = stones.position(self.ruleset()?, stones.next_in_opening());
        let step = |part: &mut Budget| swap2::step(&mut self.engine, &position, self.seed, part);
        match budget.portion(share, u64::MAX, step).ok_or("the game is over")? {
            Swap2Step::Place(added) => {
                added.iter().try_for_each(|&point| stones.add_in_turn(point))?;
                (self.stones, self.phase) = (stones, Phase::Offered);
                Ok(added.into_iter().map(written).collect::<Vec<_>>().join(" "))
            }
            Swap2Step::Take(side) if side == position.to_play() => {
                stones.give_turn_to(Owner::Brain);
                budget.portion(1.0, u64::MAX, |rest| self.play(stones, rest))
            }
            Swap2Step::Take(_) => {
                stones.give_turn_to(Owner::Opponent);
                (self.stones, self.phase) = (stones, Phase::Playing);
                Ok("SWAP".into())
            }
        }
    }
}
