//! What only the review screen has.

use crate::ui::{panels::Strip, store::use_store, widgets::Button, words::t};
use leptos::prelude::*;
use noughts_state::{
    Action,
    view::{Glyph, Graph},
};

#[component]
pub fn Progress(percent: Memo<usize>) -> impl IntoView {
    view! { <progress aria-label=t!("moves-checked") max="100" value=percent></progress> }
}

/// Buttons either side of a strip that shows who was winning.
#[component]
pub fn Steps(graph: Memo<Graph>) -> impl IntoView {
    let store = use_store();
    let shown = move || graph.read_untracked().shown;
    view! {
        <Button
            class="icon-only"
            icon=Glyph::Left
            label=t!("previous-move")
            disabled=Signal::derive(move || graph.read().shown == 0)
            on_press=move || store.send(Action::Step(shown().saturating_sub(1)))
        />
        <Strip graph />
        <Button
            class="icon-only"
            icon=Glyph::Right
            label=t!("next-move")
            disabled=Signal::derive(move || graph.with(|graph| graph.shown + 1 >= graph.bars.len()))
            on_press=move || store.send(Action::Step(shown() + 1))
        />
    }
}
