//! The lines that each side can still fill, indexed by cell, since every fact is tried on many moves.

use super::passed;
use fnv::FnvHashMap;
use noughts_rules::{Player, Point, Position};
use std::cell::OnceCell;

/// A line of the winning length that holds no mark of the other side.
pub struct OpenLine {
    pub cells: Vec<Point>,
    /// The cells that are still free.
    pub gaps: Vec<Point>,
}

impl OpenLine {
    pub fn new(position: &Position, cells: Vec<Point>) -> Self {
        let gaps = cells.iter().copied().filter(|&point| position.mark(point).is_none()).collect();
        Self { cells, gaps }
    }

    /// Whether it holds a mark already.
    pub fn is_started(&self) -> bool {
        self.gaps.len() < self.cells.len()
    }

    /// The step from one cell to the next, in columns and rows.
    pub fn direction(&self) -> (i32, i32) {
        let apart = |along: fn(Point) -> u8| {
            i32::from(along(self.cells[1])) - i32::from(along(self.cells[0]))
        };
        (apart(Point::column), apart(Point::row))
    }
}

pub fn cells_of<'a>(lines: impl IntoIterator<Item = &'a OpenLine>) -> Vec<Point> {
    lines.into_iter().flat_map(|line| &line.cells).copied().collect()
}

/// The open lines of one side.
pub struct OpenLines {
    lines: Vec<OpenLine>,
    /// The places in `lines` of those with a gap in each cell.
    by_gap: FnvHashMap<Point, Vec<usize>>,
}

impl OpenLines {
    fn new(lines: Vec<OpenLine>) -> Self {
        let mut by_gap = FnvHashMap::<Point, Vec<usize>>::default();
        for (index, line) in lines.iter().enumerate() {
            line.gaps.iter().for_each(|&gap| by_gap.entry(gap).or_default().push(index));
        }
        Self { lines, by_gap }
    }

    pub fn all(&self) -> impl Iterator<Item = &OpenLine> {
        self.lines.iter()
    }

    /// The lines through a free cell.
    pub fn through(&self, cell: Point) -> impl Iterator<Item = &OpenLine> {
        self.by_gap.get(&cell).into_iter().flatten().map(|&index| &self.lines[index])
    }

    /// The lines that would lack exactly `marks` more after a mark in `cell`.
    pub fn left_short_by(&self, cell: Point, marks: usize) -> impl Iterator<Item = &OpenLine> {
        self.through(cell).filter(move |line| line.gaps.len() == marks + 1)
    }
}

/// A position, with what its facts have in common worked out once.
pub struct Board<'a> {
    pub position: &'a Position,
    pub legal_moves: Vec<Point>,
    /// The lines of the side to play.
    pub own: OpenLines,
    pub opposing: OpenLines,
    passed: OnceCell<Position>,
}

impl<'a> Board<'a> {
    pub fn new(position: &'a Position, lines_of: impl Fn(Player) -> Vec<OpenLine>) -> Self {
        Self {
            position,
            legal_moves: position.legal_moves().collect(),
            own: OpenLines::new(lines_of(position.to_play())),
            opposing: OpenLines::new(lines_of(position.to_play().other())),
            passed: OnceCell::new(),
        }
    }

    /// For a game whose lines run across the whole board.
    pub fn of_lines(position: &'a Position) -> Self {
        Self::new(position, |player| {
            let lines = position.open_lines(player);
            lines.map(|line| OpenLine::new(position, line.points().collect())).collect()
        })
    }

    /// The position as it would be with the opponent to play.
    pub fn passed(&self) -> &Position {
        self.passed.get_or_init(|| passed(self.position))
    }
}
