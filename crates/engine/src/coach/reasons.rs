//! The reasons for a move in any game. Each is found by playing moves, never from the look of the
//! board.

use super::facts;
use noughts_protocol::Reason;
use noughts_rules::{Game, Line, Point, Position, Value, Variant};

/// The reason, and the cells that it is about. `is_only_move` is slow, so it is asked late.
pub fn explain(
    game: &Game,
    cell: Point,
    value: Option<Value>,
    is_only_move: impl FnOnce() -> bool,
) -> (Reason, Vec<Point>) {
    let position = game.position();
    if position.ends_in(cell) == Some(Value::Win) {
        (Reason::Wins, ending_cells(game, &[cell]))
    } else if position.legal_moves().all(|point| position.ends_in(point) == Some(Value::Loss)) {
        (Reason::NoSafeMove, ending_cells(game, &[cell]))
    } else if position.legal_moves().eq([cell]) {
        (Reason::NoChoice, Vec::new())
    } else if let Some(lines) = forked_lines(game, cell) {
        (Reason::Forks, lines)
    } else if let Some(line) = blocked_line(game, cell) {
        (Reason::Blocks, line)
    } else if let Some(line) = unblockable_line(position) {
        (Reason::BlockForbidden, line)
    } else if let Some(fact) = facts::find(position, cell) {
        fact
    } else if value == Some(Value::Win) {
        (Reason::ForcesWin, Vec::new())
    } else if is_only_move() {
        (Reason::OnlyMove, Vec::new())
    } else if let Some(losing) = avoided_losses(position, cell) {
        (Reason::AvoidsLoss, losing)
    } else {
        (Reason::Best, Vec::new())
    }
}

/// The cells of the lines that end the game after these moves.
fn ending_cells(game: &Game, moves: &[Point]) -> Vec<Point> {
    let mut game = game.clone();
    moves.iter().for_each(|&point| game.play(point).expect("a move that was tried"));
    game.winning_lines().into_iter().flat_map(Line::points).collect()
}

/// The lines of two winning moves, each of which stands after every reply but one in its own cell.
fn forked_lines(game: &Game, cell: Point) -> Option<Vec<Point>> {
    let next = game.position().after(cell)?;
    let replies: Vec<Point> = next.legal_moves().collect();
    let wins_after = |reply, point| {
        next.after(reply).is_some_and(|then| then.ends_in(point) == Some(Value::Win))
    };
    let line_of_threat = |&threat: &Point| {
        let mut others = replies.iter().copied().filter(|&reply| reply != threat);
        let reply = others.clone().next()?;
        others
            .all(|reply| wins_after(reply, threat))
            .then(|| ending_cells(game, &[cell, reply, threat]))
    };
    let lines: Vec<_> = replies.iter().filter_map(line_of_threat).collect();
    (lines.len() >= 2).then(|| lines.concat())
}

/// The line that the opponent would complete in `cell`, if it were left to them. A block that
/// loses at once all the same counts only where every move does.
fn blocked_line(game: &Game, cell: Point) -> Option<Vec<Point>> {
    let position = game.position();
    let leaves_win = |&other: &Point| {
        position.after(other).is_some_and(|next| next.ends_in(cell) == Some(Value::Win))
    };
    let other = position.legal_moves().find(leaves_win)?;
    let loses = |point| position.loses_at_once(point);
    (!loses(cell) || position.legal_moves().all(loses)).then(|| ending_cells(game, &[other, cell]))
}

/// The line that the opponent is about to complete, in a cell that is forbidden to the mover.
fn unblockable_line(position: &Position) -> Option<Vec<Point>> {
    let opponent = position.to_play().other();
    let mut forbidden = position.forbidden().into_iter();
    let line = forbidden.find_map(|(point, _)| position.wins_through(point, opponent).next())?;
    position.winning_moves().next().is_none().then(|| line.points().collect())
}

/// The moves that lose at once, if there are any and `cell` is not among them.
fn avoided_losses(position: &Position, cell: Point) -> Option<Vec<Point>> {
    let (losing, safe): (Vec<Point>, Vec<Point>) =
        position.legal_moves().partition(|&point| position.loses_at_once(point));
    // In Misère and Vanishing there is little else to say, so one losing move is worth showing.
    let is_telling = matches!(position.ruleset().variant(), Variant::Misere | Variant::Vanishing)
        || facts::is_rare(safe.len(), safe.len() + losing.len());
    (is_telling && !losing.is_empty() && safe.contains(&cell)).then_some(losing)
}
