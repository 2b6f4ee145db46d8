use super::{
    cell::{Cell, CellView},
    keyboard,
    store::Store,
    widgets::{dynamic, element, fixed, live},
    words,
};
use crate::browser;
use leptos::prelude::*;
use noughts::{
    Line, Outcome, Point, Ruleset,
    state::{Action, Notice, State},
};
use std::fmt::Write;

#[component]
pub fn Board() -> impl IntoView {
    let store = Store::get();
    let ruleset = store.memo(|state| state.game().ruleset());
    element("div", "stage", vec![dynamic(move || vec![frame(store, ruleset.get())])])
}

fn frame(store: Store, ruleset: Ruleset) -> AnyView {
    let (width, height) = (ruleset.width(), ruleset.height());
    let looks = Memo::new(move |_| cell_views(&store.state(), store.cursor.get()));
    let cell = move |point: Point| {
        // While the board changes size, an old cell may still run and find no view.
        let index = ruleset.index(point);
        let look = Memo::new(move |_| {
            index.and_then(|index| looks.read().get(index).copied()).unwrap_or_default()
        });
        view! { <Cell point=point look=look /> }.into_any()
    };
    let row = |row: usize| {
        let cells: Vec<_> =
            (0..width).map(|column| cell(Point::new(column as u8, row as u8))).collect();
        view! { <div role="row">{cells}</div> }.into_any()
    };
    let rows: Vec<_> = (0..height).rev().map(row).collect();
    let last_click = StoredValue::new(f64::NEG_INFINITY);
    let click = move |event: web_sys::MouseEvent| {
        // A double click that began on a dialog's button is not meant for the board under it.
        let began_elsewhere =
            event.detail() > 1 && event.time_stamp() - last_click.get_value() > 1000.0;
        last_click.set_value(event.time_stamp());
        if let Some(point) = cell_at(&event).filter(|_| !began_elsewhere) {
            store.send(Action::Play(point));
        }
    };
    let grid = view! {
        <div
            role="grid"
            aria-label=words::board(ruleset)
            on:click=click
            on:focusin=move |event| store.cursor.set(cell_at(&event))
        >
            {rows}
        </div>
    };
    let strike =
        store.memo(|state| strike_path(&state.game().winning_lines(), state.game().ruleset()));
    let mut children = vec![
        overlay("overlay grid-lines", ruleset, grid_path(ruleset)),
        grid.into_any(),
        dynamic(move || {
            let path = strike.get();
            if path.is_empty() { vec![] } else { vec![overlay("overlay strike", ruleset, path)] }
        }),
    ];
    let large = width.max(height) > 5;
    if large {
        children.push(ruler(
            "ruler columns",
            (0..width).map(|column| Point::new(column as u8, 0).letter().into()).collect(),
        ));
        children.push(ruler("ruler rows", (1..=height).rev().map(|row| row.to_string()).collect()));
    }
    let class = store.memo(frame_class);
    view! {
        <div
            class=live(move || [class.get(), if large { " large" } else { "" }].concat())
            style=("--columns", width.to_string())
            style=("--rows", height.to_string())
        >
            {children}
        </div>
    }
    .into_any()
}

pub fn cell_at(event: &web_sys::Event) -> Option<Point> {
    browser::target_within(event, "[data-cell]")?.get_attribute("data-cell")?.parse().ok()
}

/// The one place that decides how each cell looks.
fn cell_views(state: &State, cursor: Option<Point>) -> Vec<CellView> {
    let game = state.game();
    let ruleset = game.ruleset();
    let winning: Vec<Point> = game.winning_lines().into_iter().flat_map(Line::points).collect();
    let keys = keyboard::digit_order(state).filter(|_| state.round().turn().is_some());
    let tab_stop = keyboard::tab_stop(ruleset, cursor);
    let look = |point: Point| {
        let mark = game.position().mark(point);
        CellView {
            mark,
            last: game.moves().last() == Some(&point),
            winning: winning.contains(&point),
            refused: state.notice == Some(Notice::Taken(point)),
            tab_stop: point == tab_stop,
            key: keys.filter(|_| mark.is_none()).map(|order| order.digit(point)),
        }
    };
    ruleset.points().map(look).collect()
}

/// Only the game's end restyles the whole board: doing so each turn would make large boards slow.
fn frame_class(state: &State) -> &'static str {
    match state.round().outcome() {
        None => "frame",
        Some(Outcome::Draw) => "frame over",
        Some(Outcome::Won(_)) => "frame over won",
    }
}

/// A drawing over the board, in which a cell is ten units wide.
fn overlay(class: &'static str, ruleset: Ruleset, path: String) -> AnyView {
    let canvas = format!("0 0 {} {}", ruleset.width() * 10, ruleset.height() * 10);
    view! { <svg class=class viewBox=canvas aria-hidden="true"><path d=path /></svg> }.into_any()
}

fn grid_path(ruleset: Ruleset) -> String {
    let mut path = String::new();
    for column in 1..ruleset.width() {
        let _ = write!(path, "M{column}0 0v{}0", ruleset.height());
    }
    for row in 1..ruleset.height() {
        let _ = write!(path, "M0 {row}0h{}0", ruleset.width());
    }
    path
}

fn strike_path(lines: &[Line], ruleset: Ruleset) -> String {
    const OVERSHOOT: i32 = 3;
    let centre = |point: Point| {
        (
            i32::from(point.column()) * 10 + 5,
            (ruleset.height() as i32 - i32::from(point.row())) * 10 - 5,
        )
    };
    let mut path = String::new();
    for line in lines {
        let (from, to) = (centre(line.ends().0), centre(line.ends().1));
        let (dx, dy) = ((to.0 - from.0).signum() * OVERSHOOT, (to.1 - from.1).signum() * OVERSHOOT);
        let _ = write!(path, "M{} {}L{} {}", from.0 - dx, from.1 - dy, to.0 + dx, to.1 + dy);
    }
    path
}

fn ruler(class: &'static str, labels: Vec<String>) -> AnyView {
    let labels: Vec<_> = labels.into_iter().map(|label| fixed("span", "", label)).collect();
    view! { <div class=class aria-hidden="true">{labels}</div> }.into_any()
}
