//! The reasons for a move in a game of plain lines.

use super::{
    facts,
    threats::{forks, lines_short_by},
};
use noughts_protocol::Reason;
use noughts_rules::{Line, Player, Point, Position, Value};

/// The reason, and the cells that it is about. `is_only_move` is slow, so it is asked last.
pub fn explain(
    position: &Position,
    cell: Point,
    value: Option<Value>,
    is_only_move: impl FnOnce() -> bool,
) -> (Reason, Vec<Point>) {
    let (mover, opponent) = (position.to_play(), position.to_play().other());
    let in_cells = |(reason, lines): (Reason, Vec<Line>)| {
        (reason, lines.into_iter().flat_map(Line::points).collect())
    };
    if let Some(urgent) = win_fork_or_block(position, cell) {
        return in_cells(urgent);
    }
    let fact = match facts::find(position, cell) {
        // These say more exactly what a defence against forks would say.
        Some(fact @ (Reason::MakesFourThree | Reason::StopsOpenThree, _)) => Some(fact),
        other => fork_defence(position, cell, value).map(in_cells).or(other),
    };
    fact.unwrap_or_else(|| {
        in_cells(if value == Some(Value::Win) {
            let built = fullest_lines(position, mover, cell);
            let lines =
                if built.is_empty() { fullest_lines(position, opponent, cell) } else { built };
            (Reason::ForcesWin, lines)
        } else if !position.is_empty() && is_only_move() {
            (Reason::OnlyMove, fullest_lines(position, opponent, cell))
        } else {
            (Reason::Best, Vec::new())
        })
    })
}

fn win_fork_or_block(position: &Position, cell: Point) -> Option<(Reason, Vec<Line>)> {
    let (mover, opponent) = (position.to_play(), position.to_play().other());
    if position.would_win(cell, mover) {
        Some((Reason::Wins, lines_short_by(position, mover, cell, 1)))
    } else if forks(position, mover).contains(&cell) {
        Some((Reason::Forks, lines_short_by(position, mover, cell, 2)))
    } else if position.would_win(cell, opponent) {
        Some((Reason::Blocks, lines_short_by(position, opponent, cell, 1)))
    } else {
        None
    }
}

/// The reason for a move that leaves the opponent no fork, where some other move would.
fn fork_defence(
    position: &Position,
    cell: Point,
    value: Option<Value>,
) -> Option<(Reason, Vec<Line>)> {
    let opponent = position.to_play().other();
    let dangers = forks(position, opponent);
    let allows_fork =
        |point| position.after(point).is_some_and(|next| !forks(&next, opponent).is_empty());
    let defends = !dangers.is_empty()
        && !allows_fork(cell)
        && position.legal_moves().any(allows_fork)
        && (value == Some(Value::Draw) || !only_delays_fork(position, cell));
    defends.then(|| against_forks(position, cell, &dangers))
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

/// The lines through `cell` that `owner` is nearest to completing.
fn fullest_lines(position: &Position, owner: Player, cell: Point) -> Vec<Line> {
    let mut by_fullness =
        (1..position.ruleset().length()).map(|marks| lines_short_by(position, owner, cell, marks));
    by_fullness.find(|lines| !lines.is_empty()).unwrap_or_default()
}
