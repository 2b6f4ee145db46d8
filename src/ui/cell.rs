//! One square of the board.

use super::{
    drawing::{Glyph, Icon, Mark},
    words::cells,
};
use leptos::prelude::*;
use noughts_rules::{Player, Point};
use noughts_state::board::CellLook;

/// Draws what it is told, and reports its own point when it is clicked. It knows no rules.
#[component]
pub fn Cell(
    point: Point,
    look: ReadSignal<CellLook>,
    stones: bool,
    is_tab_stop: Signal<bool>,
    on_play: Callback<Point>,
) -> impl IntoView {
    // An attribute whose value is `None` is left out.
    let flag = move |is_on: fn(&CellLook) -> bool| move || look.with(is_on).then_some("");
    view! {
        <div
            role="gridcell"
            on:click=move |_| on_play.run(point)
            // A plain value is set once. A closure runs again when a signal that it reads changes.
            data-cell=point.to_string()
            data-mark=move || look.read().mark.map(Player::key)
            class=move || look.read().classes()
            tabindex=move || if is_tab_stop.get() { 0 } else { -1 }
            aria-label=move || cells::name(point, &look.read(), stones)
            data-key=move || look.read().key
            data-winning=flag(|look| look.ending.is_some())
            data-fading=flag(|look| look.fading)
            data-forbidden=flag(|look| look.forbidden.is_some())
            data-hint=flag(|look| look.hint)
            data-mistake=flag(|look| look.mistake)
        >
            {content(look, stones)}
        </div>
    }
}

/// A cell holds a mark, or else a label, or else the star of a suggestion.
fn content(look: ReadSignal<CellLook>, stones: bool) -> impl IntoView {
    // The memo keeps a new highlight from drawing the mark again, which would replay its animation.
    let content = Memo::new(move |_| {
        look.with(|look| (look.mark, look.number, look.label, look.is_suggested()))
    });
    // Each arm has a type of its own, and `into_any` makes them one.
    move || match content.get() {
        (Some(side), number, ..) => view! {
            <Mark side stones />
            {number.map(|number| view! { <span class="number">{number}</span> })}
        }
        .into_any(),
        (_, _, Some(label), _) => {
            view! { <span class=label.classes()>{cells::label(label)}</span> }.into_any()
        }
        (.., true) => view! { <Icon glyph=Glyph::Star /> }.into_any(),
        _ => ().into_any(),
    }
}
