//! What lies behind the marks: the grid, and the band of a win.

use leptos::prelude::*;
use noughts_rules::{Game, Outcome, Point, Ruleset};

/// The width of a cell, in the units of every drawing of a board.
pub const CELL: i32 = 20;

pub fn size(ruleset: Ruleset) -> (i32, i32) {
    (ruleset.width() as i32 * CELL, ruleset.height() as i32 * CELL)
}

pub fn view_box(ruleset: Ruleset) -> String {
    let (width, height) = size(ruleset);
    format!("0 0 {width} {height}")
}

pub fn centre(point: Point, ruleset: Ruleset) -> (i32, i32) {
    let (column, row) = (i32::from(point.column()), i32::from(point.row()));
    (column * CELL + CELL / 2, size(ruleset).1 - row * CELL - CELL / 2)
}

/// Lines between the cells, or for stones, through them.
#[component]
pub fn GridLines(ruleset: Ruleset, stones: bool) -> impl IntoView {
    let (width, height) = size(ruleset);
    let (first, inset) = if stones { (CELL / 2, CELL / 2) } else { (CELL, 1) };
    let places = |length: i32| (first..length).step_by(CELL as usize);
    let columns = places(width).map(|x| format!("M{x} {inset}V{}", height - inset));
    let rows = places(height).map(|y| format!("M{inset} {y}H{}", width - inset));
    let lines: String = columns.chain(rows).collect();
    view! {
        <path class="grid-lines" d=lines />
        {stones.then(|| view! { <path class="star-points" d=star_points(ruleset) /> })}
    }
}

/// The fourth point in from each corner, and the centre if there is one.
fn star_points(ruleset: Ruleset) -> String {
    let ((width, height), near) = (size(ruleset), 3 * CELL + CELL / 2);
    let corners = [near, width - near].into_iter().flat_map(|x| [(x, near), (x, height - near)]);
    let middle = (ruleset.area() % 2 == 1).then_some((width / 2, height / 2));
    corners.chain(middle).map(|(x, y)| format!("M{x} {y}h0")).collect()
}

#[component]
pub fn WinningBand(game: Game) -> impl IntoView {
    let Some(Outcome::Won(side)) = game.position().outcome() else { return None };
    let stroke = |line: noughts_rules::Line| {
        let (from, to) = line.ends();
        let ((x1, y1), (x2, y2)) = (centre(from, game.ruleset()), centre(to, game.ruleset()));
        format!("M{x1} {y1}L{x2} {y2}")
    };
    let strokes: String = game.bands().into_iter().map(stroke).collect();
    let owner = if game.is_lost_by_line() { "lost" } else { side.key() };
    Some(view! { <path class=format!("band {owner}") d=strokes pathLength="1" /> })
}
