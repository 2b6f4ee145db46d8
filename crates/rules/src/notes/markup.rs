//! The properties that point at the board: labels, shapes, and others that only have to turn with it.

use super::{Notes, Property, unescape};
use crate::{Point, Ruleset};

const LABEL: &str = "LB";
/// Each shape's property, and the character that draws it.
const SHAPES: [(&str, char); 4] = [("TR", '△'), ("SQ", '□'), ("CR", '○'), ("MA", '×')];
/// Their values are points, or rectangles from corner to corner.
const AREAS: [&str; 15] =
    ["B", "W", "AB", "AW", "AE", "TR", "SQ", "CR", "MA", "SL", "DD", "VW", "TB", "TW", "5A"];
/// Their values run from one point to another.
const ARROWS: [&str; 2] = ["AR", "LN"];

/// What a tap puts on the board while labelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabelKind {
    Letter,
    Number,
    Shape(char),
}

impl LabelKind {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Letter, Self::Number].into_iter().chain(SHAPES.map(|(_, shape)| Self::Shape(shape)))
    }
}

/// SGF counts from `aa` at the top left. A point that is off the board keeps the file's own row, for
/// a refusal to name.
pub fn read_point(value: &str, board: Ruleset) -> Option<Point> {
    // Capitals stand for lines past the 26th, which no board here has, so they can mean no other.
    let line =
        |letter: u8| letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a');
    let &[column, row] = value.trim().as_bytes() else { return None };
    let (column, row) = (line(column)?, line(row)?);
    Some(Point::new(column, (board.height() as u8).checked_sub(row + 1).unwrap_or(row)))
}

pub fn write_point(point: Point, board: Ruleset) -> String {
    let from_top = board.height() as u8 - 1 - point.row();
    [point.letter(), char::from(b'a' + from_top)].iter().collect()
}

impl Notes {
    /// What is written on the board: each label's text, and each shape as one character.
    pub fn labels(&self, board: Ruleset) -> Vec<(Point, String)> {
        self.properties().flat_map(|property| labels_of(&property, board)).collect()
    }

    /// Clears a point that has a label, and otherwise puts the next one of this kind there.
    pub fn toggle_label(&mut self, point: Point, kind: LabelKind, board: Ruleset) {
        let labels = self.labels(board);
        if labels.iter().any(|label| label.0 == point) {
            return self.remove_labels(point, board);
        }
        let is_unused = |text: &String| labels.iter().all(|label| label.1 != *text);
        let letter =
            ('A'..='Z').map(String::from).find(is_unused).filter(|_| kind == LabelKind::Letter);
        let text = letter.or_else(|| (1..).map(|number: u32| number.to_string()).find(is_unused));
        let place = write_point(point, board);
        let (name, value) = match SHAPES.iter().find(|shape| kind == LabelKind::Shape(shape.1)) {
            Some((name, _)) => (*name, place),
            None => (LABEL, format!("{place}:{}", text.unwrap_or_default())),
        };
        self.replace(|_| false, name, Some(value));
    }

    /// The same notes, on a board that has been turned or mirrored.
    #[must_use]
    pub fn transformed(&self, board: Ruleset, symmetry: u8) -> Self {
        let mut properties: Vec<_> = self.properties().collect();
        for property in &mut properties {
            if let Some(image) = image_of(property, board, symmetry) {
                property.value = image.into();
            }
        }
        Self::of(&properties)
    }

    fn remove_labels(&mut self, point: Point, board: Ruleset) {
        let mut kept = Vec::new();
        for property in self.properties() {
            let labels = labels_of(&property, board);
            if labels.iter().all(|label| label.0 != point) {
                kept.push(property);
                continue;
            }
            // The rest of a rectangle of shapes stays, a point at a time.
            for (other, _) in labels.into_iter().filter(|label| label.0 != point) {
                kept.push(Property { value: write_point(other, board).into(), ..property });
            }
        }
        *self = Self::of(&kept);
    }
}

fn on_board(value: &str, board: Ruleset) -> Option<Point> {
    read_point(value, board).filter(|&point| board.index(point).is_some())
}

fn labels_of(property: &Property, board: Ruleset) -> Vec<(Point, String)> {
    let value = &*property.value;
    let (first, second) = value.split_once(':').unwrap_or((value, value));
    let Some(from) = on_board(first, board) else { return Vec::new() };
    let shape = SHAPES.iter().find(|shape| shape.0 == property.name);
    match shape.zip(on_board(second, board)) {
        Some(((_, shape), to)) => {
            let is_between =
                |at: u8, one: u8, other: u8| (one.min(other)..=one.max(other)).contains(&at);
            let inside = board.points().filter(|at| {
                is_between(at.column(), from.column(), to.column())
                    && is_between(at.row(), from.row(), to.row())
            });
            inside.map(|point| (point, shape.to_string())).collect()
        }
        None if property.name == LABEL && value.contains(':') => vec![(from, unescape(second))],
        None => Vec::new(),
    }
}

/// `None` for a value that names no point of this board.
fn image_of(property: &Property, board: Ruleset, symmetry: u8) -> Option<String> {
    let image = |text: &str| board.image(on_board(text, board)?, symmetry);
    let written = |point: Point| write_point(point, board);
    let is_area = AREAS.contains(&property.name);
    let Some((first, second)) = property.value.split_once(':') else {
        return image(&property.value).filter(|_| is_area).map(written);
    };
    let from = image(first)?;
    if property.name == LABEL {
        return Some(format!("{}:{second}", written(from)));
    }
    let to = image(second).filter(|_| is_area || ARROWS.contains(&property.name))?;
    // A rectangle runs from its top left to its bottom right.
    let top_left = Point::new(from.column().min(to.column()), from.row().max(to.row()));
    let bottom_right = Point::new(from.column().max(to.column()), from.row().min(to.row()));
    let (from, to) = if is_area { (top_left, bottom_right) } else { (from, to) };
    Some(format!("{}:{}", written(from), written(to)))
}
