//! The best few moves of a position, each with its worth and the play that should follow.

use super::{judgement, values::winners_moves};
use crate::{Analysis, Budget, Engine};
use noughts_protocol::{Candidate, Judgement};
use noughts_rules::{Point, Position, Value};
use std::cmp::Reverse;

/// Each candidate's share of the time that the earlier ones have left.
const SHARES: [f64; 3] = [0.45, 0.5, 1.0];
/// This share goes to an attempt to solve every move.
const SOLVING_SHARE: f64 = 0.15;
/// This share of a candidate's time goes to finding it.
const FINDING_SHARE: f64 = 0.65;
/// This share of the rest goes to the reply.
const REPLY_SHARE: f64 = 0.6;
const LINE_MOVES: usize = 8;
/// The moves of a line are mostly in the tables already.
const LINE_MOVE_NODES: u64 = 100_000;

/// Lists the best moves first, and none once the game is over. The first one's value, if any, is
/// the position's own.
pub fn candidates(engine: &mut Engine, position: &Position, budget: &mut Budget) -> Vec<Candidate> {
    match budget.portion(SOLVING_SHARE, u64::MAX, |part| solve_all(engine, position, part)) {
        Some(ranked) => {
            let candidate = |((point, (value, plies)), share)| {
                let mut line = vec![point];
                budget.portion(share, u64::MAX, |part| extend(engine, position, &mut line, part));
                Candidate {
                    line,
                    judgement: Judgement::proved(value, Some(point)),
                    winning_moves: winning_moves(value, plies),
                }
            };
            ranked.into_iter().zip(SHARES).map(candidate).collect()
        }
        None => searched(engine, position, budget),
    }
}

/// Every move with its value and its plies: the quickest win first, and the quickest loss last.
fn solve_all(
    engine: &mut Engine,
    position: &Position,
    budget: &mut Budget,
) -> Option<Vec<(Point, (Value, u16))>> {
    let solve = |point| Some((point, engine.solve_move(position, point, budget)?));
    let mut solved: Vec<_> = position.legal_moves().map(solve).collect::<Option<_>>()?;
    solved.sort_by_key(|&(point, (value, plies))| {
        let delay = if value == Value::Win { i32::from(plies) } else { -i32::from(plies) };
        (Reverse(value), delay, off_centre(position, point))
    });
    Some(solved)
}

/// How many moves the winner needs, if there is one.
fn winning_moves(value: Value, plies: u16) -> Option<usize> {
    Some(winners_moves(value, plies.into())).filter(|&moves| moves > 0)
}

fn searched(engine: &mut Engine, position: &Position, budget: &mut Budget) -> Vec<Candidate> {
    let mut listed: Vec<Candidate> = Vec::new();
    // Once it is proved, no move that is still unlisted is worth more than this.
    let mut ceiling = None;
    // A move that is no better than a lost one loses at least as soon.
    let mut longest_loss = None;
    let mut is_settled = false;
    for share in SHARES {
        let next = budget.portion(share, u64::MAX, |budget| {
            let (found, plies) = budget
                .portion(FINDING_SHARE, u64::MAX, |part| find(engine, position, &listed, part))?;
            // The position's value is known when the rest are proved, and so is each move before
            // them.
            is_settled |= found.value.is_some() && listed.iter().all(is_proved);
            ceiling = found.value.or(ceiling);
            let found =
                if ceiling == Some(Value::Loss) { found.knowing(Value::Loss) } else { found };
            if found.value == Some(Value::Loss) {
                longest_loss = plies.or(longest_loss);
            }
            follow(engine, position, found, plies.or(longest_loss), budget)
        });
        let Some(mut next) = next else { break };
        if !is_proved(&next) {
            // An earlier search was longer, and preferred its own move.
            let earlier = listed.iter().map(|earlier| earlier.judgement);
            let standing = earlier.filter(|earlier| earlier.value != Some(Value::Loss));
            let chances = standing.map(|earlier| earlier.chance);
            next.judgement.chance = chances.fold(next.judgement.chance, u32::min);
        }
        listed.push(next);
    }
    is_settled |= listed.len() == position.legal_moves().count() && listed.iter().all(is_proved);
    listed.sort_by_key(|candidate| Reverse(candidate.judgement.chance));
    if let Some(Candidate { judgement, winning_moves, .. }) = listed.first_mut()
        && judgement.value != Some(Value::Win)
        && !is_settled
    {
        // Some other move may still be better.
        *judgement = Judgement { value: None, chance: judgement.chance.max(1), ..*judgement };
        *winning_moves = None;
    }
    listed
}

fn is_proved(candidate: &Candidate) -> bool {
    candidate.judgement.value.is_some()
}

/// The best move that is not yet listed. Its value, and any plies, are those of all such moves together.
fn find(
    engine: &mut Engine,
    position: &Position,
    listed: &[Candidate],
    budget: &mut Budget,
) -> Option<(Judgement, Option<u16>)> {
    let with_plies =
        |found: Analysis| (judgement::of(found), found.plies.filter(|_| found.value.is_some()));
    let listed: Vec<Point> = listed.iter().map(|candidate| candidate.line[0]).collect();
    if listed.is_empty() {
        return engine.advise(position, budget).map(with_plies);
    }
    if !engine.has_runner_up(position) {
        return Some((
            Judgement { value: None, chance: 50, best: other_opening(position, &listed) },
            None,
        ));
    }
    let mut found = engine.best_except(position, &listed, budget)?;
    // A search that must answer a threat skips the quiet moves, which a win in one makes safe.
    if found.value != Some(Value::Win) && position.winning_moves().next().is_some() {
        found.value = None;
    }
    Some(with_plies(found))
}

/// The most central cell that is no mirror image of a listed one.
fn other_opening(position: &Position, listed: &[Point]) -> Option<Point> {
    let distances: Vec<i32> = listed.iter().map(|&point| off_centre(position, point)).collect();
    let others = position.legal_moves().filter(|point| !listed.contains(point));
    let distance = |point| off_centre(position, point);
    others.min_by_key(|&point| (distances.contains(&distance(point)), distance(point)))
}

/// The square of the distance from the middle of the board, in half cells.
fn off_centre(position: &Position, point: Point) -> i32 {
    let along = |at: u8, side: usize| (2 * i32::from(at) + 1 - side as i32).pow(2);
    let board = position.ruleset();
    along(point.column(), board.width()) + along(point.row(), board.height())
}

/// Adds the line to a move. The search for the reply may prove what the first search could not.
fn follow(
    engine: &mut Engine,
    position: &Position,
    mut found: Judgement,
    mut plies: Option<u16>,
    budget: &mut Budget,
) -> Option<Candidate> {
    let mut line = vec![found.best?];
    if found.value.is_none() {
        let next = position.after(line[0])?;
        let analysis = budget.portion(REPLY_SHARE, u64::MAX, |part| engine.advise(&next, part));
        let reply = judgement::of_finished(&next).or(analysis.map(judgement::of))?;
        plies = analysis.map_or(Some(0), |analysis| analysis.plies).map(|plies| plies + 1);
        line.extend(reply.best);
        match reply.value {
            Some(value) => found = Judgement::proved(value.flipped(), found.best),
            None if position.is_empty() => found.chance = 100 - reply.chance,
            None => {}
        }
    }
    extend(engine, position, &mut line, budget);
    // A proof of the value alone, such as a book's, gives the rest of the board as its length.
    let plies = plies.filter(|&plies| usize::from(plies) + 1 < position.free_cells());
    Some(Candidate {
        line,
        judgement: found,
        winning_moves: found
            .value
            .zip(plies)
            .and_then(|(value, plies)| winning_moves(value, plies)),
    })
}

fn extend(engine: &mut Engine, start: &Position, line: &mut Vec<Point>, budget: &mut Budget) {
    let mut reached = line.iter().try_fold(start.clone(), |position, &point| position.after(point));
    while let Some(position) = reached.filter(|_| line.len() < LINE_MOVES) {
        let share = 1.0 / (LINE_MOVES - line.len()) as f64;
        let found = budget.portion(share, LINE_MOVE_NODES, |part| engine.advise(&position, part));
        reached = found.and_then(|found| position.after(found.choice));
        line.extend(found.filter(|_| reached.is_some()).map(|found| found.choice));
    }
}
