//! Checks the claim that a link makes, and fills in what a link leaves out.

use super::{
    defences::{MOST_DEFENCES, defences},
    quality::quickest_win,
};
use crate::{Budget, Clock, Engine, budget::Spent, lines::FourWins};
use noughts_protocol::{Goal, Puzzle, PuzzleFault};

/// This is far more than a composed puzzle needs. It bounds the work that a link can ask for.
pub const VERIFY_NODES: u64 = 1_500_000;

pub fn verify(engine: &mut Engine, claim: &Puzzle, clock: Clock) -> Result<Puzzle, PuzzleFault> {
    let (game, position) = (claim.game.clone(), claim.game.position());
    let budget = &mut Budget::watched(VERIFY_NODES, clock);
    let proved = match claim.goal {
        Goal::Win => quickest_win(engine, position, claim.moves, budget)
            .map(|win| win.filter(|&(_, moves)| moves == claim.moves).map(|_| claim.clone())),
        Goal::WinByFours => FourWins::new(position)
            .map_or(Ok(None), |mut wins| wins.quickest(Puzzle::MOST_MOVES_BY_FOURS, budget))
            .map(|win| win.map(|(_, moves)| Puzzle::win_by_fours(game, moves))),
        Goal::Stop(_) => defences(engine, position, MOST_DEFENCES, budget)
            .map(|found| found.map(|found| Puzzle::stop(game, found.answers))),
        Goal::Find(_) => return Err(PuzzleFault::CannotCheck),
    };
    proved.map_err(|Spent| PuzzleFault::CannotCheck)?.ok_or(PuzzleFault::NoSuchWin)
}
