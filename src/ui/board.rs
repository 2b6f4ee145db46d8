use super::{
    cell::Cell,
    drawings::{crosshair_path, grid_path, overlay, strike_path},
    looks::cell_views,
    store::Store,
    widgets::{dynamic, element, fixed, live},
    words,
};
use crate::browser;
use leptos::prelude::*;
use noughts::{Outcome, Point, Ruleset, state::State};

/// Selects the board's one tab stop.
pub const TAB_STOP: &str = "[data-cell][tabindex='0']";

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
    let grid = view! {
        <div
            role="grid"
            aria-label=words::board(ruleset)
            on:focusin=move |event| store.cursor.set(cell_at(&event))
        >
            {rows}
        </div>
    };
    let drawing = |class: &'static str, path: fn(&State) -> String| {
        let path = store.memo(path);
        dynamic(move || {
            Some(path.get())
                .filter(|path| !path.is_empty())
                .map(|path| overlay(class, ruleset, path))
                .into_iter()
                .collect()
        })
    };
    let mut children = vec![
        overlay("overlay grid-lines", ruleset, grid_path(ruleset)),
        grid.into_any(),
        drawing("overlay strike", strike_path),
        drawing("overlay crosshair", crosshair_path),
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

/// Only the game's end restyles the whole board: doing so each turn would make large boards slow.
fn frame_class(state: &State) -> &'static str {
    match state.round().outcome() {
        None => "frame",
        Some(Outcome::Draw) => "frame over",
        Some(Outcome::Won(_)) => "frame over won",
    }
}

fn ruler(class: &'static str, labels: Vec<String>) -> AnyView {
    let labels: Vec<_> = labels.into_iter().map(|label| fixed("span", "", label)).collect();
    view! { <div class=class aria-hidden="true">{labels}</div> }.into_any()
}
