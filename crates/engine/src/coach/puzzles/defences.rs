//! Finds the moves that stop a short forced loss. A move is left out only if it is proved to lose.

use super::{effort::Effort, outlook::Outlook};
use crate::{Budget, Engine, budget::Spent};
use noughts_rules::{Point, Position};

/// The exact search looks for wins of up to this many moves after each defence.
pub const HORIZON: usize = 3;
/// With more moves than this left by the exact search, the threat is too slight for a puzzle.
pub const MOST_DEFENCES: usize = 10;
/// A move that loses within this many plies has not stopped anything.
const SOON: u16 = 8;
/// A defence may begin with this many moves that force the reply.
const MOST_FORCING_MOVES: usize = 3;
/// Each move that the exact search leaves gets a look of this size.
const LOOK: Effort = Effort(6);

pub struct Defences {
    pub answers: Vec<Point>,
    /// Of the losses that the exact search found, the slowest takes the opponent this many moves.
    pub slowest_loss: usize,
}

/// Returns `None` where no move defends, where most do, or where it is in doubt which do. It gives
/// up at once when the exact search leaves more than `most` moves.
pub fn defences(
    engine: &mut Engine,
    position: &Position,
    most: usize,
    budget: &mut Budget,
) -> Result<Option<Defences>, Spent> {
    let Some(mut wins) = engine.short_wins(position) else { return Ok(None) };
    let (mut losing, mut left) = (Vec::new(), Vec::new());
    'moves: for point in position.legal_moves() {
        for moves in 1..=HORIZON {
            if wins.loses_with(point, moves, budget)? {
                losing.push((point, moves));
                continue 'moves;
            }
        }
        left.push(point);
        if left.len() > most {
            return Ok(None);
        }
    }
    let legal_moves = losing.len() + left.len();
    let is_selective = |answers: &[Point]| (1..=legal_moves / 2).contains(&answers.len());
    let slower = losing.iter().filter(|&&(_, moves)| moves > 1).map(|&(point, _)| point);
    let blocks: Vec<Point> = slower.chain(left.iter().copied()).collect();
    // A threat to win at once must be blocked, even if the game is lost later all the same.
    let bare_block = is_selective(&blocks).then_some(Defences { answers: blocks, slowest_loss: 1 });
    let Some(slowest_loss) = losing.iter().map(|&(_, moves)| moves).max() else { return Ok(None) };
    if bare_block.as_ref().is_some_and(|block| block.answers.len() == 1) {
        return Ok(bare_block);
    }
    let (mut answers, mut has_hope) = (Vec::new(), false);
    for point in left {
        // A look is not limited by the budget, so that is checked first.
        budget.spend()?;
        let outlook = Outlook::of(position, point, LOOK, budget);
        let holds = match outlook {
            Outlook::Won | Outlook::Drawn => true,
            Outlook::Lost(Some(plies)) if plies <= SOON => false,
            // A forcing move can put a loss off beyond the horizon, without stopping it.
            _ if gets_clear(engine, position, point, MOST_FORCING_MOVES, budget)? => true,
            Outlook::Lost(_) => false,
            _ => return Ok(None),
        };
        if holds {
            has_hope |= !matches!(outlook, Outlook::Lost(_));
            answers.push(point);
        }
    }
    let found = Defences { answers, slowest_loss };
    Ok(if has_hope && is_selective(&found.answers) { Some(found) } else { bare_block })
}

/// Given a move that does not lose within the horizon, finds whether it is a quiet one, or leads to
/// such a quiet one after at most `forcing_moves` moves that force the reply.
fn gets_clear(
    engine: &mut Engine,
    position: &Position,
    point: Point,
    forcing_moves: usize,
    budget: &mut Budget,
) -> Result<bool, Spent> {
    let next = position.after(point).expect("a legal move");
    let [reply] = safe_moves(engine, &next, 1, 2, budget)?[..] else { return Ok(true) };
    if forcing_moves == 0 {
        return Ok(false);
    }
    let answered = next.after(reply).expect("a legal move");
    for point in safe_moves(engine, &answered, HORIZON, MOST_DEFENCES, budget)? {
        if gets_clear(engine, &answered, point, forcing_moves - 1, budget)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Lists up to `enough` moves after which the opponent has no win within `horizon` moves.
pub fn safe_moves(
    engine: &mut Engine,
    position: &Position,
    horizon: usize,
    enough: usize,
    budget: &mut Budget,
) -> Result<Vec<Point>, Spent> {
    let mut safe = Vec::new();
    let Some(mut wins) = engine.short_wins(position) else { return Ok(safe) };
    for point in position.legal_moves() {
        if safe.len() == enough {
            break;
        }
        if !wins.loses_with(point, horizon, budget)? {
            safe.push(point);
        }
    }
    Ok(safe)
}
