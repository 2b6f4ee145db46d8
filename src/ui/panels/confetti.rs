use crate::ui::store::use_store;
use leptos::prelude::*;

const PIECES: usize = 48;

/// Falls over the page, once, when a match is won or a puzzle is solved.
#[component]
pub fn Confetti() -> impl IntoView {
    let is_party = use_store().shown(|view| view.celebrates);
    // Steps that share no factor with 100 scatter the pieces evenly.
    let piece = |index: usize| {
        view! {
            <i style:--across=(index * 37 % 100).to_string() style:--late=(index * 61 % 100).to_string()></i>
        }
    };
    view! {
        <Show when=move || is_party.get()>
            <div class="confetti" aria-hidden="true">
                {(0..PIECES).map(piece).collect_view()}
            </div>
        </Show>
    }
}
