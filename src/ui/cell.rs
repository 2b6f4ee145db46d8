//! One square of the board.

use super::{
    drawing::{Icon, Mark},
    words::{width, write},
};
use leptos::prelude::*;
use noughts_protocol::Reason;
use noughts_rules::{Player, Point, Ruleset};
use noughts_state::{
    board::{CellLook, Inscription, Pieces},
    view::Glyph,
    words::cells,
};

/// Draws what it is told, and reports its own point when it is clicked. It knows no rules.
/// Fingers are handled by `Pointer`.
#[component]
pub fn Cell(
    ruleset: Ruleset,
    point: Point,
    look: ReadSignal<CellLook>,
    pieces: Pieces,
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
            aria-label=move || write(&cells::name(ruleset, point, &look.read(), pieces.are_stones()))
            data-key=move || look.read().key
            data-winning=flag(|look| look.ending.is_some())
            data-fading=flag(|look| look.fading)
            data-forbidden=flag(|look| look.forbidden.is_some())
            data-hint=flag(|look| look.hint.is_some())
            data-reason=move || look.read().hint.map(Reason::key)
            data-mistake=flag(|look| look.mistake)
        >
            {content(look, pieces)}
        </div>
    }
}

/// A cell holds a mark, or else the star of a suggestion, or else a label. A study may write over any.
fn content(look: ReadSignal<CellLook>, pieces: Pieces) -> impl IntoView {
    // The memo keeps a new highlight from drawing the mark again, which would replay its animation.
    let content = Memo::new(move |_| {
        look.with(|look| {
            (look.mark, look.number, look.label, look.is_suggested(), look.inscription)
        })
    });
    // Each arm has a type of its own, and `into_any` makes them one.
    move || {
        let (mark, number, label, is_suggested, inscription) = content.get();
        let main = match (mark, label) {
            (Some(side), _) => view! {
                <Mark side pieces />
                {number.map(|number| view! { <span class="number">{number}</span> })}
            }
            .into_any(),
            _ if is_suggested => view! { <Icon glyph=Glyph::Star /> }.into_any(),
            (_, Some(label)) => {
                view! { <span class=label.classes()>{write(&cells::label(label))}</span> }
                    .into_any()
            }
            _ => ().into_any(),
        };
        let Some(text) = inscription.map(Inscription::text) else { return main };
        let length = width(&text).to_string();
        view! { {main} <span class="inscription" style:--length=length>{text}</span> }.into_any()
    }
}
