//! What is happening, in a headline and a remark.

use super::{
    drawing::{Icon, Mark, PlayerFace},
    panels::Burst,
    store::use_store,
    words::{width, write},
};
use leptos::prelude::*;
use noughts_state::view::Glyph;

/// With `role="status"`, screen readers hear every change.
#[component]
pub fn Status() -> impl IntoView {
    let store = use_store();
    // Each of these is a memo of one part of the view, so a move redraws only what it changes.
    let headline = store.view_memo(|view| write(&view.status.headline));
    let remark = store.view_memo(|view| write(&view.status.remark));
    let mark = store.view_memo(|view| view.status.mark.map(|side| (side, view.board.pieces())));
    let portrait = store.view_memo(|view| view.status.portrait);
    let has_trophy = store.view_memo(|view| view.status.has_trophy);
    // A memo goes on listing readers that were dropped, so each face has one that goes with it.
    let face = move |avatar| {
        view! { <PlayerFace avatar mood=store.view_memo(|view| view.status.mood) /> }
    };
    view! {
        <div
            role="status"
            class="status"
            class:thinking=store.view_memo(|view| view.status.is_thinking)
            data-state=store.view_memo(|view| view.status.phase)
        >
            <p class="spoken">{store.view_memo(|view| write(&view.status.spoken))}</p>
            <Burst />
            // Where there is room, a face tells a child who cannot read whose turn it is.
            <div class="portrait">
                {move || portrait.get().map(face)}
                <Show when=move || has_trophy.get()>
                    <Icon glyph=Glyph::Trophy />
                </Show>
            </div>
            // The stylesheet shrinks a long headline to fit one line, and a long remark to fit two.
            <p class="headline" style:--length=move || width(&headline.read()).to_string()>
                {move || mark.get().map(|(side, pieces)| view! { <Mark side pieces /> })}
                <span>{headline}</span>
            </p>
            <p class="remark" style:--length=move || width(&remark.read()).to_string()>
                {remark}
            </p>
        </div>
    }
}
