//! The row that takes the place of the choice of opponent during a review or a puzzle.

use crate::ui::{
    drawing::{Glyph, Mark},
    store::use_store,
    widgets::Button,
    words::{lessons, t},
};
use leptos::prelude::*;
use noughts::{
    Player,
    protocol::{Note, Review},
    state::{Action, Reviewing, State},
};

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

/// Buttons either side of a strip that shows who was winning, with a slider laid over it.
#[component]
fn Steps(review: Review) -> impl IntoView {
    let store = use_store();
    let step = store.memo(|state| state.reviewing().map_or(0, Reviewing::step));
    let (last, stones) = (review.notes.len(), store.peek(State::shows_stones));
    view! {
        <Button
            class="icon-only"
            icon=Glyph::Left
            label=t!("previous-move")
            disabled=Signal::derive(move || step.get() == 0)
            on_press=move || store.send(Action::Step(step.get_untracked() - 1))
        />
        <div class="sides">
            <Mark side=Player::X stones />
            <Mark side=Player::O stones />
        </div>
        <div class="strip" class:wood=stones>
            <Chart review />
            <input
                type="range"
                max=last
                aria-label=t!("move")
                aria-valuetext=store.memo(lessons::standing)
                style:--bars=(last + 1).to_string()
                prop:value=step
                on:input:target=move |event| store.send(Action::Step(event.target().value_as_number() as usize))
            />
        </div>
        <Button
            class="icon-only"
            icon=Glyph::Right
            label=t!("next-move")
            disabled=Signal::derive(move || step.get() >= last)
            on_press=move || store.send(Action::Step(step.get_untracked() + 1))
        />
    }
}

/// A bar for each position: up for X and down for O, solid when proved. Dots mark flawed moves.
#[component]
fn Chart(review: Review) -> impl IntoView {
    let bars = review.judgements.iter().enumerate().map(|(moves, judged)| {
        let lead = judged.chance as i32 - 50;
        let lead_of_x = if Player::after(moves) == Player::X { lead } else { -lead };
        view! {
            <path
                class=if lead_of_x < 0 { "bar-of o" } else { "bar-of x" }
                class:guess=judged.value.is_none()
                d=format!("M{moves} 0m-.42 0v{}h.84V0", -lead_of_x)
            />
        }
    });
    let flawed = review.notes.iter().zip(1..).filter(|(note, _)| **note != Note::Plain);
    let dots: String = flawed.map(|(_, moves)| format!("M{moves} 0h.001")).collect();
    view! {
        <svg
            viewBox=format!("-.5 -50 {} 100", review.judgements.len())
            preserveAspectRatio="none"
            aria-hidden="true"
        >
            {bars.collect_view()}
            <path class="level" d=format!("M0 0H{}", review.notes.len()) />
            <path class="flaws" d=dots />
        </svg>
    }
}
