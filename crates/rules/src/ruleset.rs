use super::{Boards, DIRECTIONS, Line, Player, Point, Size, Variant};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// Whether a line longer than the winning length wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// A longer line wins too.
    Free,
    /// Only a line of exactly the winning length wins.
    Exact,
}

/// A board's size and what wins on it. It cannot be built invalid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ruleset {
    width: u8,
    height: u8,
    length: u8,
    variant: Variant,
}

/// Why a [`Ruleset`] was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum RulesetError {
    /// The width is not 3 to 20.
    #[error("the width must be 3 to 20")]
    Width,
    /// The height is not 3 to 20.
    #[error("the height must be 3 to 20")]
    Height,
    /// The winning length is not 3 to 8.
    #[error("the winning length must be 3 to 8")]
    Length,
    /// The winning length exceeds the longer side.
    #[error("the winning length must be at most the board's longer side")]
    LengthDoesNotFit,
    /// This game has one board and one length, and they are others.
    #[error("{} is played only on {}x{}, with {} to win", .0.key(), usual(.0).width, usual(.0).height, usual(.0).length)]
    OwnBoardOnly(Variant),
    /// This game has one winning length, and it is another.
    #[error("{} is played only with {} to win", .0.key(), usual(.0).length)]
    OwnLengthOnly(Variant),
}

fn usual(variant: &Variant) -> Size {
    variant.boards().own().unwrap_or(Ruleset::CLASSIC.size())
}

impl From<Rule> for Variant {
    fn from(rule: Rule) -> Self {
        match rule {
            Rule::Free => Self::Free,
            Rule::Exact => Self::Exact,
        }
    }
}

impl Ruleset {
    /// 3×3, three in a row.
    pub const CLASSIC: Self = Self { width: 3, height: 3, length: 3, variant: Variant::Free };
    /// 15×15, five in a row.
    pub const GOMOKU: Self = Self { width: 15, height: 15, length: 5, variant: Variant::Free };
    /// The longest side of any board.
    pub const MAX_SIDE: usize = 20;
    /// What a width or a height may be.
    pub const SIDES: RangeInclusive<usize> = 3..=Self::MAX_SIDE;
    /// What a winning length may be.
    pub const LENGTHS: RangeInclusive<usize> = 3..=8;

    /// Sides are 3 to 20. The winning length is 3 to 8, and at most the longer side. The game
    /// is a [`Variant`], or a [`Rule`] for one of plain lines.
    pub fn new(
        width: usize,
        height: usize,
        length: usize,
        variant: impl Into<Variant>,
    ) -> Result<Self, RulesetError> {
        Self::of(variant.into(), Size { width, height, length })
    }

    /// The same as [`Self::new`], with the three numbers together.
    pub fn of(variant: Variant, size: Size) -> Result<Self, RulesetError> {
        let Size { width, height, length } = size;
        if matches!(variant.boards(), Boards::Only(own) if own != size) {
            Err(RulesetError::OwnBoardOnly(variant))
        } else if !Self::SIDES.contains(&width) {
            Err(RulesetError::Width)
        } else if !Self::SIDES.contains(&height) {
            Err(RulesetError::Height)
        } else if matches!(variant.boards(), Boards::OwnLength(own) if own.length != length) {
            Err(RulesetError::OwnLengthOnly(variant))
        } else if !Self::LENGTHS.contains(&length) {
            Err(RulesetError::Length)
        } else if length > width.max(height) {
            Err(RulesetError::LengthDoesNotFit)
        } else {
            Ok(Self { width: width as u8, height: height as u8, length: length as u8, variant })
        }
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width.into()
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height.into()
    }

    /// How many in a row win.
    pub fn length(self) -> usize {
        self.length.into()
    }

    /// Whether a longer line counts. [`Self::variant`] says which game it is.
    pub fn rule(self) -> Rule {
        self.line_rule().unwrap_or(Rule::Free)
    }

    /// Whether a longer line counts for this side. Only in Renju do the sides differ.
    pub fn rule_for(self, player: Player) -> Rule {
        match (self.variant, player) {
            (Variant::Exact, _) | (Variant::Renju, Player::X) => Rule::Exact,
            _ => Rule::Free,
        }
    }

    /// The game that is played.
    pub fn variant(self) -> Variant {
        self.variant
    }

    /// The rule, if this is a game of plain lines: the only kind that the line solver may play.
    pub fn line_rule(self) -> Option<Rule> {
        self.variant.rules().line_rule()
    }

    /// The sides and the winning length.
    pub fn size(self) -> Size {
        Size { width: self.width(), height: self.height(), length: self.length() }
    }

    /// Every cell, row by row from `a1`.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height)
            .flat_map(move |row| (0..self.width).map(move |column| Point::new(column, row)))
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.width() * self.height()
    }

    /// Whether the board is 3×3, whatever the game.
    pub fn is_three_by_three(self) -> bool {
        self.area() == 9
    }

    /// Five in a row on 15×15, under any of its rules.
    pub fn is_gomoku(self) -> bool {
        self.size() == Self::GOMOKU.size() && self.variant.is_gomoku_rule()
    }

    /// Whether this is gomoku, but perhaps on a board of another size.
    pub fn is_five_in_a_row(self) -> bool {
        self.length() == Self::GOMOKU.length() && self.variant.is_gomoku_rule()
    }

    /// The middle cell, or one of them if a side is even.
    pub fn centre(self) -> Point {
        Point::new(self.width / 2, self.height / 2)
    }

    /// The cell's place in [`Self::points`], if it is on the board.
    pub fn index(self, point: Point) -> Option<usize> {
        (point.column() < self.width && point.row() < self.height)
            .then(|| usize::from(point.row()) * self.width() + usize::from(point.column()))
    }

    /// The cell `times` steps away, if it is on the board.
    pub fn step(self, from: Point, step: (i32, i32), times: i32) -> Option<Point> {
        let column = u8::try_from(i32::from(from.column()) + step.0 * times).ok()?;
        let row = u8::try_from(i32::from(from.row()) + step.1 * times).ok()?;
        let point = Point::new(column, row);
        self.index(point).map(|_| point)
    }

    /// The cell under one of the eight mirrorings and turns, unless that takes it off the board.
    /// In `symmetry`, 1 mirrors left and right, 2 mirrors top and bottom, and 4 then swaps the axes.
    pub fn image(self, point: Point, symmetry: u8) -> Option<Point> {
        let column =
            if symmetry & 1 == 0 { point.column() } else { self.width - 1 - point.column() };
        let row = if symmetry & 2 == 0 { point.row() } else { self.height - 1 - point.row() };
        let image =
            if symmetry & 4 == 0 { Point::new(column, row) } else { Point::new(row, column) };
        self.index(image).map(|_| image)
    }

    /// Every place where a line of the winning length fits.
    pub fn lines(self) -> impl Iterator<Item = Line> {
        self.points().flat_map(move |start| {
            DIRECTIONS.into_iter().filter_map(move |step| {
                self.step(start, step, i32::from(self.length) - 1)?;
                Some(Line { start, step, length: self.length })
            })
        })
    }

    /// The cells that would make `line` too long for `player` to win with.
    pub fn spoilers(self, line: Line, player: Player) -> impl Iterator<Item = Point> {
        [-1, i32::from(line.length)]
            .into_iter()
            .filter(move |_| self.rule_for(player) == Rule::Exact)
            .filter_map(move |times| self.step(line.start, line.step, times))
    }
}
