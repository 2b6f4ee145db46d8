//! A plain search on the rules for wins by fours. It obeys Renju's forbidden points.

use noughts_rules::{Player, Point, Position};
use std::collections::BTreeSet;

/// The fewest moves, up to `limit`, in which the side to move wins by fours.
pub fn quickest(position: &Position, limit: usize) -> Option<usize> {
    (1..=limit).find(|&moves| wins(position, moves))
}

/// Whether this move makes five, or is the first four of a win by fours within `moves` moves.
pub fn wins_with(position: &Position, point: Point, moves: usize) -> bool {
    let attacker = position.to_play();
    let Some(next) = position.after(point) else { return false };
    if next.outcome().is_some() {
        return position.would_win(point, attacker);
    }
    let threats = gaps(&next, attacker, 1);
    if moves == 1 || threats.is_empty() || !gaps(&next, attacker.other(), 1).is_empty() {
        return false;
    }
    // Any reply but a block loses at once, and a block on a forbidden point cannot be played.
    threats.iter().filter_map(|&block| next.after(block)).all(|next| wins(&next, moves - 1))
}

fn wins(position: &Position, moves: usize) -> bool {
    let attacker = position.to_play();
    let tries = gaps(position, attacker, 1).into_iter().chain(gaps(position, attacker, 2));
    tries.into_iter().any(|point| wins_with(position, point, moves))
}

/// The free cells of every line that `player` could complete with just `missing` more marks.
fn gaps(position: &Position, player: Player, missing: usize) -> BTreeSet<Point> {
    let is_free = |point: &Point| position.mark(*point).is_none();
    let lines = position.open_lines(player);
    let nearly_full = lines.filter(|line| line.points().filter(is_free).count() == missing);
    nearly_full.flat_map(|line| line.points().filter(is_free)).collect()
}
