//! The reserved row for what can be done next.

use crate::ui::{
    effects::send_to_friend,
    store::use_store,
    widgets::Button,
    words::{width, write},
};
use leptos::prelude::*;
use noughts_state::view::Step;

#[component]
pub fn NextSteps() -> impl IntoView {
    let steps = use_store().view_memo(|view| view.next_steps.clone());
    // A narrow row has room for about 38 letters, and a button's icon and padding take that of five.
    let is_crowded = move || {
        steps
            .read()
            .iter()
            .map(|step| width(&write(&step.label)) + 5 + 2 * step.faces.len())
            .sum::<usize>()
            > 38
    };
    view! {
        <div class="next-steps" class:crowded=is_crowded>
            // `For` keeps a little of each item until it is itself removed, so it goes when empty.
            <Show when=move || !steps.read().is_empty()>
                <Steps />
            </Show>
        </div>
    }
}

#[component]
fn Steps() -> impl IntoView {
    let store = use_store();
    // A memo goes on listing readers that were dropped. This one goes with them, unlike the row's.
    let steps = store.view_memo(|view| view.next_steps.clone());
    // A button outlasts a change in what it does, so that it keeps the focus.
    let take = move |label| {
        move || {
            let step = steps.get_untracked().into_iter().find(|step: &Step| step.label == label);
            match step.map(|step| step.action) {
                Some(Some(action)) => store.send(action),
                // A step with no action sends a link, which only the browser can do.
                Some(None) => send_to_friend(store),
                None => {}
            }
        }
    };
    view! {
        <For each=move || steps.get() key=|step| (step.label.clone(), step.leads, step.faces.clone()) let:step>
            <Button
                class=if step.leads { "primary" } else { "" }
                icon=step.icon
                faces=step.faces
                label=write(&step.label)
                on_press=take(step.label)
            />
        </For>
    }
}

/// Steps as buttons in a dialog, which closes when one is taken.
#[component]
pub fn StepButtons(steps: Vec<Step>) -> impl IntoView {
    let store = use_store();
    let button = |Step { label, icon, action, .. }: Step| {
        Some(view! { <Button icon label=write(&label) on_press=store.sender(action?) /> })
    };
    view! { <div class="row">{steps.into_iter().map(button).collect_view()}</div> }
}
