use super::{
    cell::{Cell, CellView},
    drawings::{crosshair_path, grid_path, overlay, strike_path},
    looks::cell_views,
    node::{Node, effect, element, fixed, live},
    store::Store,
    words,
};
use crate::browser;
use leptos::prelude::*;
use noughts::{Outcome, Point, Ruleset, state::State};
use std::rc::Rc;

/// Selects the board's one tab stop.
pub const TAB_STOP: &str = "[data-cell][tabindex='0']";

#[component]
pub fn Board() -> impl IntoView {
    let store = Store::get();
    let board =
        store.show(|state| state.game().ruleset(), move |ruleset| vec![frame(store, ruleset)]);
    element("div.stage").child(board).view()
}

fn frame(store: Store, ruleset: Ruleset) -> Node {
    let (width, height) = (ruleset.width(), ruleset.height());
    let drawing = |class: &'static str, path: fn(&State) -> String| {
        store.show(path, move |path| {
            if path.is_empty() { vec![] } else { vec![overlay(class, ruleset, &path)] }
        })
    };
    let large = width.max(height) > 5;
    let class =
        move || Some([frame_class(&store.state()), if large { " large" } else { "" }].concat());
    let frame = element("div")
        .bind("class", live(class))
        .variable("--columns", width)
        .variable("--rows", height)
        .child(overlay("overlay grid-lines", ruleset, &grid_path(ruleset)))
        .child(grid(store, ruleset))
        .child(drawing("overlay strike", strike_path))
        .child(drawing("overlay crosshair", crosshair_path));
    if !large {
        return frame;
    }
    let letters = (0..width).map(|column| Point::new(column as u8, 0).letter().into());
    let numbers = (1..=height).rev().map(|row| row.to_string());
    frame.child(ruler("div.ruler columns", letters)).child(ruler("div.ruler rows", numbers))
}

fn grid(store: Store, ruleset: Ruleset) -> Node {
    let derive = move || cell_views(&store.state(), store.cursor());
    let looks: Rc<[RwSignal<CellView>]> = untrack(derive).into_iter().map(RwSignal::new).collect();
    // Only the cells that changed are told. A memo for each would wake all 400 on every move.
    let shown = looks.clone();
    effect(Box::new(move || {
        // While the board changes size, this may still run, on cells that are gone.
        for (look, fresh) in shown.iter().zip(derive()) {
            if look.try_get_untracked().is_some_and(|old| old != fresh) {
                look.set(fresh);
            }
        }
    }));
    let cell = |point: Point| {
        let look = looks[usize::from(point.row()) * ruleset.width() + usize::from(point.column())];
        view! { <Cell point=point look=look /> }.into_any().into()
    };
    let row = |row: usize| {
        element("div")
            .set("role", "row")
            .children((0..ruleset.width()).map(|column| cell(Point::new(column as u8, row as u8))))
    };
    element("div")
        .set("role", "grid")
        .set("aria-label", &words::board(ruleset))
        .on("focusin", Box::new(move |event| store.cursor.set(cell_at(&event))))
        .children((0..ruleset.height()).rev().map(row))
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

fn ruler(selector: &'static str, labels: impl Iterator<Item = String>) -> Node {
    element(selector).set("aria-hidden", "true").children(labels.map(|label| fixed("span", &label)))
}
