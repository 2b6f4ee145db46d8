//! The row that takes the place of the choice of opponent during a review or a puzzle.

use super::Strip;
use crate::ui::{
    drawing::Glyph,
    store::use_store,
    widgets::Button,
    words::{lessons, t},
};
use leptos::prelude::*;
use noughts_protocol::{Note, Review};
use noughts_state::{Action, Reviewing};

#[component]
pub fn Lesson() -> impl IntoView {
    let store = use_store();
    let review = store.memo(|state| state.reviewing().map(|reviewing| reviewing.review.clone()));
    move || match review.get() {
        None => view! { <p class="lesson-title">{store.memo(lessons::title)}</p> }.into_any(),
        Some(None) => view! { <Progress /> }.into_any(),
        Some(Some(review)) => view! { <Steps review /> }.into_any(),
    }
}

#[component]
fn Progress() -> impl IntoView {
    let percent = use_store().memo(|state| {
        state
            .reviewing()
            .map(|reviewing| 100 * reviewing.judged.len() / (reviewing.last_step() + 1))
    });
    view! { <progress aria-label=t!("moves-checked") max="100" value=percent></progress> }
}

/// Buttons either side of a strip that shows who was winning.
#[component]
fn Steps(review: Review) -> impl IntoView {
    let store = use_store();
    let step = store.memo(|state| state.reviewing().map_or(0, Reviewing::step));
    let last = review.notes.len();
    let judgements: Vec<_> = review.judgements.into_iter().map(Some).collect();
    let flaws: Vec<_> = (1..=last).filter(|moves| review.notes[moves - 1] != Note::Plain).collect();
    view! {
        <Button
            class="icon-only"
            icon=Glyph::Left
            label=t!("previous-move")
            disabled=Signal::derive(move || step.get() == 0)
            on_press=move || store.send(Action::Step(step.get_untracked() - 1))
        />
        <Strip judgements flaws />
        <Button
            class="icon-only"
            icon=Glyph::Right
            label=t!("next-move")
            disabled=Signal::derive(move || step.get() >= last)
            on_press=move || store.send(Action::Step(step.get_untracked() + 1))
        />
    }
}
