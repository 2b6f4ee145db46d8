//! What only the review screen has.

use crate::ui::{drawing::Icon, panels::Strip, store::use_store, widgets::Button, words::t};
use leptos::prelude::*;
use noughts_state::{
    Action,
    screens::play::PlayAction,
    view::{Glyph, Graph, Moment},
};

#[component]
pub fn Progress(percent: Memo<usize>) -> impl IntoView {
    view! { <progress aria-label=t!("moves-checked") max="100" value=percent></progress> }
}

/// Buttons either side of a strip that shows who was winning.
#[component]
pub fn Timeline(graph: Memo<Graph>) -> impl IntoView {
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

/// A button for each moment of the game's story.
#[component]
pub fn ReviewTools() -> impl IntoView {
    let store = use_store();
    let moments = store.view_memo(|view| view.moments.clone());
    view! {
        <Button icon=Glyph::Plus label=t!("new-game") on_press=store.sender(PlayAction::NewGame) />
        <For each=move || moments.get() key=|moment| moment.number let:moment>
            <MomentButton moment moments />
        </For>
    }
}

#[component]
fn MomentButton(moment: Moment, moments: Memo<Vec<Moment>>) -> impl IntoView {
    let (store, Moment { number, is_praise, .. }) = (use_store(), moment);
    let is_shown =
        move || moments.read().iter().any(|moment| moment.number == number && moment.is_shown);
    view! {
        <button
            type="button"
            class="button moment"
            class:praise=is_praise
            aria-current=move || is_shown().then_some("step")
            on:click=move |_| store.send(Action::Step(number))
        >
            <Icon glyph=if is_praise { Glyph::Trophy } else { Glyph::Bulb } />
            <span class="spoken">{if is_praise { t!("done-well") } else { t!("turning-point") }} " "</span>
            <span class="label">{t!("moment", number = number)}</span>
            <span class="bare-number" aria-hidden="true">{number}</span>
        </button>
    }
}
