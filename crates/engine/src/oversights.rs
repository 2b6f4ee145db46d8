//! What a weak player fails to see, and what it plays when it sees nothing.
//!
//! It never avoids a good move. A cell that it has overlooked is as likely as its neighbours.

use crate::random::{happens, pick};
use fastrand::Rng;
use noughts_rules::{Line, Player, Point, Position, Variant};

/// A player notices a line more easily when it has a mark within this many cells of the gap.
const NEAR: u8 = 2;

/// The chances, in percent, of noticing a line that one mark would complete.
#[derive(Clone, Copy)]
pub struct Sight {
    /// This is for a row or a column near the player's own marks.
    pub plain: u32,
    /// This is for a diagonal, and for a line far off.
    pub obscure: u32,
}

impl Sight {
    pub const PERFECT: Self = Self::new(100);

    /// An obscure line takes two lucky glances where a plain one takes one.
    pub const fn new(percent: u32) -> Self {
        Self { plain: percent, obscure: percent * percent / 100 }
    }

    /// Whether the side to move notices that a mark by `owner` at `point` would end the game.
    pub fn notices(self, position: &Position, point: Point, owner: Player, rng: &mut Rng) -> bool {
        let is_straight = |line: Line| {
            line.points().all(|at| at.row() == point.row())
                || line.points().all(|at| at.column() == point.column())
        };
        let is_own_and_near = |at: Point| {
            position.mark(at) == Some(position.to_play())
                && at.column().abs_diff(point.column()).max(at.row().abs_diff(point.row())) <= NEAR
        };
        let is_plain = position.wins_through(point, owner).any(is_straight)
            && position.ruleset().points().any(is_own_and_near);
        happens(rng, if is_plain { self.plain } else { self.obscure })
    }
}

/// Draws one of `moves` that touches a mark, if any does. Like a child, it prefers side by side to
/// corner to corner.
pub fn beside_a_mark(position: &Position, moves: &[Point], rng: &mut Rng) -> Option<Point> {
    const SIDES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
    const CORNERS: [(i32, i32); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
    let touches = |point: Point, steps: [(i32, i32); 4]| {
        let neighbours = steps.map(|step| position.ruleset().step(point, step, 1));
        neighbours.into_iter().flatten().any(|at| position.mark(at).is_some())
    };
    let tickets = |&point: &Point| {
        let count = if touches(point, SIDES) { 3 } else { usize::from(touches(point, CORNERS)) };
        std::iter::repeat_n(point, count)
    };
    pick(&moves.iter().flat_map(tickets).collect::<Vec<_>>(), rng).or_else(|| pick(moves, rng))
}

/// Draws one of `moves` that adds to the player's fullest open line, with no thought for the reply.
/// In Misère the plan is the opposite: to keep off its own lines.
pub fn by_own_plan(position: &Position, moves: &[Point], rng: &mut Rng) -> Option<Point> {
    let lines = begun_lines(position);
    let progress = |point: Point| {
        lines.iter().filter(|(line, _)| line.contains(point)).map(|&(_, marks)| marks).max()
    };
    let wanted = match position.ruleset().variant() {
        Variant::Misere => moves.iter().copied().map(progress).min()?,
        _ => moves.iter().copied().map(progress).max()?,
    };
    let planned: Vec<Point> = moves.iter().copied().filter(|&at| progress(at) == wanted).collect();
    beside_a_mark(position, &planned, rng)
}

/// Lists the open lines in which the side to move has marks, each with the number of them.
fn begun_lines(position: &Position) -> Vec<(Line, usize)> {
    let (mover, boards) = (position.to_play(), position.small_boards());
    // In Ultimate a line counts only within one small board.
    let counts = |line: &Line| {
        boards.is_empty() || boards.iter().any(|board| line.points().all(|at| board.contains(at)))
    };
    let marks = |line: Line| line.points().filter(|&at| position.mark(at) == Some(mover)).count();
    let lines = position.open_lines(mover).filter(counts).map(|line| (line, marks(line)));
    lines.filter(|&(_, marks)| marks > 0).collect()
}
