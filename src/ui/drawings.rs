//! The lines drawn over the board: its grid, a strike through a win, and the crosshair.

use super::node::{Node, drawing};
use noughts::{
    Point, Ruleset,
    state::{Notice, State},
};
use std::fmt::Write;

/// A drawing over the board, in which a cell is ten units wide.
pub fn overlay(class: &'static str, ruleset: Ruleset, path: &str) -> Node {
    let canvas = format!("0 0 {} {}", ruleset.width() * 10, ruleset.height() * 10);
    drawing(class, &canvas, path)
}

pub fn grid_path(ruleset: Ruleset) -> String {
    let mut path = String::new();
    for column in 1..ruleset.width() {
        let _ = write!(path, "M{column}0 0v{}0", ruleset.height());
    }
    for row in 1..ruleset.height() {
        let _ = write!(path, "M0 {row}0h{}0", ruleset.width());
    }
    path
}

fn centre(point: Point, ruleset: Ruleset) -> (i32, i32) {
    (
        i32::from(point.column()) * 10 + 5,
        (ruleset.height() as i32 - i32::from(point.row())) * 10 - 5,
    )
}

pub fn crosshair_path(state: &State) -> String {
    let Some(Notice::Aimed(point)) = state.notice else { return String::new() };
    let ruleset = state.game().ruleset();
    let (x, y) = centre(point, ruleset);
    format!("M{x} 0v{}0M0 {y}h{}0", ruleset.height(), ruleset.width())
}

pub fn strike_path(state: &State) -> String {
    const OVERSHOOT: i32 = 3;
    let centre = |point| centre(point, state.game().ruleset());
    let mut path = String::new();
    for line in state.game().winning_lines() {
        let (from, to) = (centre(line.ends().0), centre(line.ends().1));
        let (dx, dy) = ((to.0 - from.0).signum() * OVERSHOOT, (to.1 - from.1).signum() * OVERSHOOT);
        let _ = write!(path, "M{} {}L{} {}", from.0 - dx, from.1 - dy, to.0 + dx, to.1 + dy);
    }
    path
}
