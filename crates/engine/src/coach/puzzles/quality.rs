//! Decides whether a position makes a good puzzle of each kind.

use super::{
    defences::{defences, safe_moves},
    effort::Effort,
    outlook::Outlook,
};
use crate::{Budget, Engine, budget::Spent, lines::FourWins};
use noughts_protocol::{Puzzle, PuzzleKind};
use noughts_rules::{Game, Point, Position};
use std::ops::RangeInclusive;

/// A puzzle with many answers is no puzzle.
const MOST_SOLUTIONS: usize = 2;
/// In a "Stop them", all but this many moves lose within two of the opponent's.
const MOST_TRIES: usize = 5;
/// The one defence must survive a look of this size.
const DEEP_LOOK: Effort = Effort(25);

/// Finds the first move and the length of the quickest win within `limit` moves.
pub fn quickest_win(
    engine: &mut Engine,
    position: &Position,
    limit: usize,
    budget: &mut Budget,
) -> Result<Option<(Point, usize)>, Spent> {
    engine.short_wins(position).map_or(Ok(None), |mut wins| wins.quickest(limit, budget))
}

/// Whether at most `most` first moves win as quickly as the one given.
pub fn has_few_solutions(
    engine: &mut Engine,
    position: &Position,
    (solution, moves): (Point, usize),
    most: usize,
    budget: &mut Budget,
) -> Result<bool, Spent> {
    let Some(mut wins) = engine.short_wins(position) else { return Ok(false) };
    // Other solutions tend to lie near this one, so too many show soonest in this order.
    let mut others: Vec<Point> = position.legal_moves().filter(|&at| at != solution).collect();
    others.sort_by_key(|at| {
        at.column().abs_diff(solution.column()).max(at.row().abs_diff(solution.row()))
    });
    let mut solutions = 1;
    for point in others {
        if solutions > most {
            break;
        }
        solutions += usize::from(wins.wins_with(point, moves, budget)?);
    }
    Ok(solutions <= most)
}

/// Given the quickest win, it is a puzzle if few moves win as quickly, and at least half of the
/// plausible ones do not.
pub fn win(
    engine: &mut Engine,
    game: &Game,
    quickest: (Point, usize),
    budget: &mut Budget,
) -> Result<Option<Puzzle>, Spent> {
    let (position, moves) = (game.position(), quickest.1);
    // A move is plausible unless it loses at once. Against a win in one, the reply does not count.
    let horizon = usize::from(moves > 1);
    let most = safe_moves(engine, position, horizon, 2 * MOST_SOLUTIONS, budget)?.len() / 2;
    let is_good = has_few_solutions(engine, position, quickest, most, budget)?;
    Ok(is_good.then(|| Puzzle::win(game.clone(), moves)))
}

/// It is a puzzle if exactly one move defends, and the slowest of the other moves' losses takes
/// the opponent a number of moves in `losses`.
pub fn stop(
    engine: &mut Engine,
    game: &Game,
    losses: RangeInclusive<usize>,
    budget: &mut Budget,
) -> Result<Option<Puzzle>, Spent> {
    let position = game.position();
    // The threat must be plain enough to be seen, and whoever can win quickly has nothing to stop.
    let most_tries = MOST_TRIES.min(position.legal_moves().count() / 2);
    if safe_moves(engine, position, 2, most_tries + 1, budget)?.len() > most_tries
        || quickest_win(engine, position, 2, budget)?.is_some()
    {
        return Ok(None);
    }
    let Some(found) = defences(engine, position, 1, budget)? else { return Ok(None) };
    let is_good = found.answers.len() == 1
        && losses.contains(&found.slowest_loss)
        && Outlook::of(position, found.answers[0], DEEP_LOOK, budget).is_hopeful();
    Ok(is_good.then(|| Puzzle::stop(game.clone(), found.answers)))
}

/// It is a puzzle if the quickest win by fours has a length in `lengths`, and the exact search
/// finds no quicker win of another sort.
pub fn fours(
    engine: &mut Engine,
    game: &Game,
    lengths: RangeInclusive<usize>,
    budget: &mut Budget,
) -> Result<Option<Puzzle>, Spent> {
    let position = game.position();
    let Some(mut wins) = FourWins::new(position) else { return Ok(None) };
    let found = wins.quickest(*lengths.end(), budget)?;
    let Some((_, moves)) = found.filter(|(_, moves)| lengths.contains(moves)) else {
        return Ok(None);
    };
    let quicker = (moves - 1).min(PuzzleKind::LONGEST_WIN);
    let is_good = quickest_win(engine, position, quicker, budget)?.is_none();
    Ok(is_good.then(|| Puzzle::win_by_fours(game.clone(), moves)))
}
