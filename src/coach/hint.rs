//! A best move, and the simplest true reason for it.

use super::threats::{forks, lines_short_by};
use crate::{
    engine::{Budget, Engine, ShortWins},
    protocol::{Hint, Reason},
    rules::{Line, Point, Position, Value},
};

pub fn hint(engine: &mut Engine, position: &Position, budget: &mut Budget) -> Option<Hint> {
    // The exact search goes first, so that a hint in a puzzle wins in time.
    let quickest = budget.portion(0.4, u64::MAX, |part| quickest_win(position, part));
    let (cell, value) = match quickest {
        Some(cell) => (cell, Some(Value::Win)),
        None => budget
            .portion(0.75, u64::MAX, |part| engine.advise(position, part))
            .map(|found| (found.choice, found.value))?,
    };
    let (reason, lines) = simple_reason(position, cell, value).unwrap_or_else(|| {
        let only = value != Some(Value::Loss)
            && !position.is_empty()
            && all_others_lose(engine, position, cell, budget);
        if only {
            (Reason::OnlyMove, best_lines(position, cell, true))
        } else {
            (Reason::Best, Vec::new())
        }
    });
    let is_about = |&point: &Point| point != cell && lines.iter().any(|line| line.contains(point));
    let about = position.ruleset().points().filter(is_about).collect();
    Some(Hint { cell, reason, about, value })
}

fn quickest_win(position: &Position, budget: &mut Budget) -> Option<Point> {
    let mut wins = ShortWins::new(position)?;
    let (cell, moves) = wins.quickest(4, budget).ok()??;
    let centre = position.ruleset().centre();
    let centre_will_do = position.is_empty() && wins.wins_with(centre, moves, budget) == Ok(true);
    Some(if centre_will_do { centre } else { cell })
}

fn simple_reason(
    position: &Position,
    cell: Point,
    value: Option<Value>,
) -> Option<(Reason, Vec<Line>)> {
    let (mover, opponent) = (position.to_play(), position.to_play().other());
    let dangers = forks(position, opponent);
    let allows_fork =
        |point| position.after(point).is_some_and(|next| !forks(&next, opponent).is_empty());
    Some(if position.would_win(cell, mover) {
        (Reason::Wins, lines_short_by(position, mover, cell, 1))
    } else if forks(position, mover).contains(&cell) {
        (Reason::Forks, lines_short_by(position, mover, cell, 2))
    } else if position.would_win(cell, opponent) {
        (Reason::Blocks, lines_short_by(position, opponent, cell, 1))
    } else if value == Some(Value::Win) {
        let built = best_lines(position, cell, false);
        (Reason::ForcesWin, if built.is_empty() { best_lines(position, cell, true) } else { built })
    } else if !dangers.is_empty()
        && !allows_fork(cell)
        && position.legal_moves().any(allows_fork)
        && (value == Some(Value::Draw) || !only_delays_fork(position, cell))
    {
        against_forks(position, cell, &dangers)
    } else {
        return None;
    })
}

/// How `cell` keeps the opponent from every fork: by standing in their lines, or by a threat.
fn against_forks(position: &Position, cell: Point, dangers: &[Point]) -> (Reason, Vec<Line>) {
    let lines = |fork| lines_short_by(position, position.to_play().other(), fork, 2);
    let is_spoiled = |&fork: &Point| lines(fork).iter().any(|line| line.contains(cell));
    let threats = lines_short_by(position, position.to_play(), cell, 2);
    if threats.is_empty() || dangers.iter().all(is_spoiled) {
        (Reason::StopsFork, lines(if dangers.contains(&cell) { cell } else { dangers[0] }))
    } else {
        (Reason::OutrunsFork, threats)
    }
}

/// Whether `cell` makes a threat that the opponent blocks, with a fork still to come.
fn only_delays_fork(position: &Position, cell: Point) -> bool {
    let blocked = position.after(cell).and_then(|next| {
        next.after(next.legal_moves().find(|&point| next.would_win(point, position.to_play()))?)
    });
    blocked.is_some_and(|blocked| !forks(&blocked, position.to_play().other()).is_empty())
}

/// The fullest lines through `cell`: those that it builds, or those of the opponent that it spoils.
fn best_lines(position: &Position, cell: Point, spoiled: bool) -> Vec<Line> {
    let owner = if spoiled { position.to_play().other() } else { position.to_play() };
    let mut by_fullness =
        (1..position.ruleset().length()).map(|marks| lines_short_by(position, owner, cell, marks));
    by_fullness.find(|lines| !lines.is_empty()).unwrap_or_default()
}

fn all_others_lose(
    engine: &mut Engine,
    position: &Position,
    cell: Point,
    budget: &mut Budget,
) -> bool {
    let others = || position.legal_moves().filter(|&point| point != cell);
    for other in others() {
        match budget.portion(0.5, u64::MAX, |part| engine.solve_move(position, other, part)) {
            Some((Value::Loss, _)) => {}
            Some(_) => return false,
            None => {
                return engine
                    .best_except(position, &[cell], budget)
                    .is_some_and(|rest| rest.value == Some(Value::Loss));
            }
        }
    }
    others().next().is_some()
}
