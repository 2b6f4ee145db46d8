//! Celebrations. They let every tap through, and with reduced motion they are not seen at all.

use crate::ui::store::use_store;
use leptos::prelude::*;
use noughts_state::view::Celebration;

/// Falls over the page, once, when a match is won or a puzzle is solved.
#[component]
pub fn Confetti() -> impl IntoView {
    let is_due = use_store().view_memo(|view| view.celebration == Some(Celebration::Confetti));
    move || is_due.get().then(|| scatter("confetti", 48))
}

/// Flies out from behind the status, once, when a person wins.
#[component]
pub fn Burst() -> impl IntoView {
    let is_due = use_store().view_memo(|view| view.celebration.is_some());
    move || is_due.get().then(|| scatter("burst", 28))
}

fn scatter(class: &'static str, pieces: usize) -> impl IntoView {
    // Steps that share no factor with 100 scatter the pieces evenly.
    let piece = |index: usize| {
        view! {
            <i style:--across=(index * 37 % 100).to_string() style:--late=(index * 61 % 100).to_string()></i>
        }
    };
    view! { <div class=class aria-hidden="true">{(0..pieces).map(piece).collect_view()}</div> }
}
