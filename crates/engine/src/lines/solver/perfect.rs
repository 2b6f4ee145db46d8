//! Perfect play from the solver's yes-or-no answers: win soon, lose late, and set traps in a draw.

use super::{
    Attacker, NO_LIMIT, Solver,
    game::{Game, finishers},
};
use crate::{
    Analysis,
    bits::bits,
    budget::{Budget, Spent},
    lines::ordering::Queue,
};
use fastrand::Rng;
use noughts_rules::Value;

/// Wins of up to this many moves are looked for first, and are what a trap leads to.
const SHORT_WIN: u8 = 4;
/// The most that is spent on choosing among moves of the same value.
const TIE_BREAK_NODES: u64 = 400_000;

impl Solver {
    /// Finds the value and a move that keeps it. [`Self::measure`] finds the game's length.
    pub fn solve(&mut self, game: &Game, budget: &mut Budget) -> Result<Analysis, Spent> {
        let mut defence_move = None;
        for limit in [SHORT_WIN, NO_LIMIT] {
            let attack = self.ask(game, Attacker::Mover, limit, budget)?;
            if attack.wins {
                return Ok(proved(game, Value::Win, attack.choice, None));
            }
            let defence = self.ask(game, Attacker::Waiter, limit, budget)?;
            if defence.wins {
                return Ok(proved(game, Value::Loss, defence_move, None));
            }
            defence_move = defence.choice;
        }
        Ok(proved(game, Value::Draw, defence_move, None))
    }

    /// The quickest win or slowest loss, with its exact length.
    pub fn measure(
        &mut self,
        game: &Game,
        value: Value,
        budget: &mut Budget,
    ) -> Result<Analysis, Spent> {
        let attacker = if value == Value::Win { Attacker::Mover } else { Attacker::Waiter };
        let mut defence_move = None;
        for limit in 1..NO_LIMIT {
            let answer = self.ask(game, attacker, limit, budget)?;
            if answer.wins {
                let plies = 2 * u16::from(limit) - u16::from(value == Value::Win);
                return Ok(proved(game, value, answer.choice.or(defence_move), Some(plies)));
            }
            defence_move = answer.choice;
        }
        Err(Spent)
    }

    /// Improves on a proved `solution`, as far as the budget allows.
    pub fn perfect(
        &mut self,
        game: &Game,
        solution: Analysis,
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Analysis {
        // Weightier cells come first, with enough noise that games vary.
        let mut moves = Queue::new(game.moves().collect(), |cell| {
            (game.weight(cell) as i32 + 1) * rng.i32(100..130)
        });
        budget.portion(1.0, TIE_BREAK_NODES, |budget| match solution.value {
            Some(Value::Draw) => {
                let mut best = (solution, None);
                while let Some(cell) = moves.next()
                    && let Ok(traps) = self.traps(&game.after(cell), budget)
                {
                    if Some(traps) > best.1 && self.holds(game, cell, NO_LIMIT, budget) {
                        best = (proved(game, Value::Draw, Some(cell), None), Some(traps));
                    }
                }
                best.0
            }
            Some(value) => self.measure(game, value, budget).map_or(solution, |measured| {
                // Any move that is just as good will do, so that games vary.
                let left = measured.plies.map_or(0, |plies| (plies - 1) / 2) as u8;
                let equal = moves.find(|&cell| match value {
                    _ if left == 0 => false,
                    Value::Win => self
                        .ask(&game.after(cell), Attacker::Waiter, left, budget)
                        .is_ok_and(|answer| answer.wins),
                    _ => self.holds(game, cell, left, budget),
                });
                equal.map_or(measured, |cell| Analysis { choice: game.points[cell], ..measured })
            }),
            None => solution,
        })
    }

    /// Whether it is proved that after `cell` the opponent has no win within `limit` moves.
    pub fn holds(&mut self, game: &Game, cell: usize, limit: u8, budget: &mut Budget) -> bool {
        self.ask(&game.after(cell), Attacker::Mover, limit, budget).is_ok_and(|answer| !answer.wins)
    }

    /// Counts the replies that lose soon: first among those that an attentive opponent might play,
    /// then among all.
    fn traps(&mut self, game: &Game, budget: &mut Budget) -> Result<(u32, u32), Spent> {
        let block = bits(finishers(&game.lines.waiter)).next();
        let mut losing = 0;
        for reply in game.moves() {
            // Bounds may answer with no search at all, but only after a look at every cell.
            budget.spend_slow(game.size())?;
            losing +=
                u32::from(self.ask(&game.after(reply), Attacker::Mover, SHORT_WIN, budget)?.wins);
        }
        Ok((if block.is_some() { 0 } else { losing }, losing))
    }
}

/// Where the solver names no move, all are alike, but a block still looks best.
fn proved(game: &Game, value: Value, choice: Option<usize>, plies: Option<u16>) -> Analysis {
    let cell =
        choice.or(bits(finishers(&game.lines.waiter)).chain(game.moves()).next()).unwrap_or(0);
    Analysis::proved(game.points[cell], value, plies)
}
