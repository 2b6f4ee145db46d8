use super::Point;

/// A straight, unbroken run of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub(super) start: Point,
    pub(super) step: (i32, i32),
    pub(super) length: u8,
}

impl Line {
    /// The line of three evenly spaced cells.
    pub(super) fn through([start, next, _]: [Point; 3]) -> Self {
        let apart = |from: u8, to: u8| i32::from(to) - i32::from(from);
        let step = (apart(start.column(), next.column()), apart(start.row(), next.row()));
        Self { start, step, length: 3 }
    }

    /// The cells, from one end to the other.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.length).map(move |index| self.point(index))
    }

    /// Whether the cell lies on this line.
    pub fn contains(self, point: Point) -> bool {
        self.points().any(|on| on == point)
    }

    /// The first and last cell.
    pub fn ends(self) -> (Point, Point) {
        (self.start, self.point(self.length - 1))
    }

    fn point(self, index: u8) -> Point {
        let along = |from: u8, step: i32| (i32::from(from) + step * i32::from(index)) as u8;
        Point::new(along(self.start.column(), self.step.0), along(self.start.row(), self.step.1))
    }
}
