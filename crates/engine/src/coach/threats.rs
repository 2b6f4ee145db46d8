//! Threats as a person would point them out: as lines on the board.

use noughts_rules::{Line, Player, Point, Position};

fn gaps(position: &Position, line: Line) -> impl Iterator<Item = Point> {
    line.points().filter(|&point| position.mark(point).is_none())
}

/// The lines through `point` that `player` can complete with exactly `marks` more marks.
pub fn lines_short_by(
    position: &Position,
    player: Player,
    point: Point,
    marks: usize,
) -> Vec<Line> {
    let is_wanted = |&line: &Line| line.contains(point) && gaps(position, line).count() == marks;
    position.open_lines(player).filter(is_wanted).collect()
}

/// The cells where a mark by `player` would leave two ways to win, and the opponent none.
pub fn forks(position: &Position, player: Player) -> Vec<Point> {
    let pair = |line| <[Point; 2]>::try_from(gaps(position, line).collect::<Vec<_>>()).ok();
    let pairs: Vec<_> =
        position.open_lines(player).filter_map(pair).flat_map(|[a, b]| [(a, b), (b, a)]).collect();
    let urgent: Vec<Point> =
        position.legal_moves().filter(|&point| position.would_win(point, player.other())).collect();
    let is_fork = |&point: &Point| {
        let mut threats = pairs.iter().filter(|pair| pair.0 == point).map(|pair| pair.1);
        threats.next().is_some_and(|first| threats.any(|other| other != first))
            && urgent.iter().all(|&block| block == point)
    };
    position.legal_moves().filter(is_fork).collect()
}
