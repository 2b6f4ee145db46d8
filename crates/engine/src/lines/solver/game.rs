//! A position reduced to what decides it: the lines that each player can still complete.

use crate::{bits::bits, lines::LinePosition};
use noughts_rules::{Player, Point, Rule};

/// A set of a `Game`'s cells.
pub type Mask = u64;

#[derive(Clone, Copy)]
pub struct Line {
    /// The cells still to be marked.
    pub needs: Mask,
    /// Under the exact rule, free cells where the owner's mark would make the line too long.
    pub spoilers: Mask,
}

#[derive(Clone, Default)]
pub struct Lines {
    pub mover: Vec<Line>,
    pub waiter: Vec<Line>,
    pub free: Mask,
}

impl Lines {
    /// Becomes `before` after a mark in `cell`, seen by the other player.
    #[inline]
    pub fn follow(&mut self, before: &Self, cell: usize) {
        let bit = 1 << cell;
        self.free = before.free & !bit;
        keep(&mut self.mover, &before.waiter, bit, |line| line.needs & bit == 0);
        keep(&mut self.waiter, &before.mover, bit, |line| line.spoilers & bit == 0);
    }
}

#[inline]
fn keep(into: &mut Vec<Line>, from: &[Line], bit: Mask, survives: impl Fn(&Line) -> bool) {
    into.clear();
    into.extend(
        from.iter()
            .filter(|line| survives(line))
            .map(|line| Line { needs: line.needs & !bit, spoilers: line.spoilers & !bit }),
    );
}

/// The cells that would complete one of the lines.
#[inline]
pub fn finishers(lines: &[Line]) -> Mask {
    lines.iter().fold(0, |all, line| {
        if line.needs & line.needs.wrapping_sub(1) == 0 { all | line.needs } else { all }
    })
}

#[derive(Clone)]
pub struct Game {
    pub lines: Lines,
    pub rule: Rule,
    /// The board's name for each cell.
    pub points: Vec<Point>,
    /// The mirrorings and turns that leave the position as it is, each as a map of cells.
    pub symmetries: Vec<Vec<u8>>,
}

impl Game {
    /// Returns `None` when more than 64 cells matter.
    pub fn new(position: LinePosition) -> Option<Self> {
        let (ruleset, mover) = (position.ruleset(), position.to_play());
        let mut points: Vec<Point> = position.legal_moves().collect();
        if points.len() > 64 && ruleset.rule() == Rule::Free {
            // A mark never harms its owner under this rule, so cells on no open line can go.
            let mut matters = vec![false; ruleset.area()];
            for line in position.open_lines(Player::X).chain(position.open_lines(Player::O)) {
                line.points()
                    .filter_map(|point| ruleset.index(point))
                    .for_each(|index| matters[index] = true);
            }
            let spare = points[0];
            points.retain(|&point| {
                point == spare || ruleset.index(point).is_some_and(|index| matters[index])
            });
        }
        if points.is_empty() || points.len() > 64 {
            return None;
        }
        let cell = |point: Point| points.iter().position(|&other| other == point);
        let mask = |points: &mut dyn Iterator<Item = Point>| {
            points.filter_map(cell).fold(0, |all, cell| all | 1 << cell)
        };
        let lines = |player| {
            let reduce = |line: noughts_rules::Line| Line {
                needs: mask(&mut line.points()),
                spoilers: mask(&mut ruleset.spoilers(line, player)),
            };
            position.open_lines(player).map(reduce).collect()
        };
        let keeps_marks = |&symmetry: &u8| {
            ruleset.points().all(|point| {
                ruleset
                    .image(point, symmetry)
                    .is_some_and(|image| position.mark(image) == position.mark(point))
            })
        };
        let as_map = |symmetry| {
            points.iter().map(|&point| Some(cell(ruleset.image(point, symmetry)?)? as u8)).collect()
        };
        Some(Self {
            lines: Lines {
                mover: lines(mover),
                waiter: lines(mover.other()),
                free: Mask::MAX >> (64 - points.len()),
            },
            rule: ruleset.rule(),
            symmetries: (1..8).filter(keeps_marks).filter_map(as_map).collect(),
            points,
        })
    }

    pub fn size(&self) -> u32 {
        self.lines.free.count_ones()
    }

    /// How much the lines through a cell weigh, for both players.
    pub fn weight(&self, cell: usize) -> u32 {
        self.lines
            .mover
            .iter()
            .chain(&self.lines.waiter)
            .filter(|line| line.needs >> cell & 1 != 0)
            .map(super::bounds::weight)
            .sum()
    }

    pub fn cell(&self, point: Point) -> Option<usize> {
        self.points.iter().position(|&other| other == point)
    }

    pub fn moves(&self) -> impl Iterator<Item = usize> + use<> {
        bits(self.lines.free)
    }

    /// The position after a move that does not win.
    pub fn after(&self, cell: usize) -> Self {
        let mut next = self.clone();
        next.lines.follow(&self.lines, cell);
        next.symmetries.retain(|map| usize::from(map[cell]) == cell);
        next
    }
}
