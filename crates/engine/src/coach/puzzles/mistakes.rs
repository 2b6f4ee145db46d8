//! Turns one side's mistakes in a game into puzzles.

use super::{
    defences::{HORIZON, MOST_DEFENCES, defences},
    effort::Effort,
    outlook::Outlook,
    quality::has_few_solutions,
};
use crate::{Budget, Clock, Engine, budget::Spent};
use noughts_protocol::Puzzle;
use noughts_rules::{Game, Player, Point};

const MOST_PUZZLES: usize = 2;
/// The search for mistakes stops after this much work.
const WHOLE_GAME: Effort = Effort(120);
/// One move gets no more than this, so that others are examined too.
const ONE_MOVE: Effort = Effort(60);
/// This is the search for a slower win, after a move that missed the quickest.
const LOOK: Effort = Effort(12);

/// A puzzle with its answers: every defence, or one of the winning moves.
struct Mistake {
    puzzle: Puzzle,
    answers: Vec<Point>,
}

/// Returns the shortest wins and losses first, and of those the latest.
pub fn mistakes(engine: &mut Engine, game: &Game, side: Player, clock: Clock) -> Vec<Puzzle> {
    let ruleset = game.ruleset();
    let budget = &mut WHOLE_GAME.budget(ruleset, clock);
    let mut found: Vec<Mistake> = Vec::new();
    for moves in 1..=HORIZON {
        let mut before = game.clone();
        while let Some(played) = before.undo()
            && found.len() < MOST_PUZZLES
            && budget.nodes() < WHOLE_GAME.nodes(ruleset)
        {
            if before.position().to_play() != side {
                continue;
            }
            before.forget_undone();
            let examine = |part: &mut Budget| mistake(engine, &before, played, moves, part);
            // Both sides can overlook one cell for several turns, which is still one mistake.
            if let Ok(Some(new)) = ONE_MOVE.limit(ruleset, budget, examine)
                && !found.iter().any(|old| old.is_like(&new))
            {
                found.push(new);
            }
        }
    }
    found.into_iter().map(|mistake| mistake.puzzle).collect()
}

impl Mistake {
    fn is_like(&self, other: &Self) -> bool {
        self.puzzle.fingerprint() == other.puzzle.fingerprint()
            || (self.puzzle.kind() == other.puzzle.kind()
                && self.answers.iter().any(|answer| other.answers.contains(answer)))
    }
}

/// Finds whether `played` gave up a win of exactly this many moves, or allowed one.
fn mistake(
    engine: &mut Engine,
    game: &Game,
    played: Point,
    moves: usize,
    budget: &mut Budget,
) -> Result<Option<Mistake>, Spent> {
    let position = game.position();
    let Some(mut wins) = engine.short_wins(position) else { return Ok(None) };
    // Setting a search up costs about a node for each cell.
    budget.add(position.ruleset().area() as u64);
    if let Some((answer, quickest)) = wins.quickest(moves, budget)? {
        let most = position.legal_moves().count() / 2;
        let is_mistake = quickest == moves
            && !wins.wins_with(played, moves, budget)?
            && (moves == 1 || gives_up_the_win(game, played, budget))
            && has_few_solutions(engine, position, (answer, moves), most, budget)?;
        let puzzle = Puzzle::win(game.clone(), moves);
        return Ok(is_mistake.then(|| Mistake { puzzle, answers: vec![answer] }));
    }
    if !wins.loses_with(played, moves, budget)?
        || (moves > 1 && wins.loses_with(played, moves - 1, budget)?)
    {
        return Ok(None);
    }
    let answers = defences(engine, position, MOST_DEFENCES, budget)?.map(|found| found.answers);
    // Where the game is lost anyway, the block that was played is itself the answer.
    let answers = answers.filter(|answers| !answers.contains(&played));
    Ok(answers
        .map(|answers| Mistake { puzzle: Puzzle::stop(game.clone(), answers.clone()), answers }))
}

fn gives_up_the_win(game: &Game, played: Point, budget: &mut Budget) -> bool {
    !matches!(Outlook::of(game.position(), played, LOOK, budget), Outlook::Won | Outlook::LooksWon)
}
