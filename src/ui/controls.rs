use super::{drawing::Glyph, effects::share, store::use_store, widgets::Button, words::t};
use leptos::prelude::*;
use noughts_state::{Action, Dialog};

/// The tools that are always at hand.
#[component]
pub fn Controls() -> impl IntoView {
    let store = use_store();
    let tools = store.memo(|state| (state.study().is_some(), state.editor().is_some()));
    view! {
        <div class="controls" class:steps=move || tools.get().0>
            {move || match tools.get() {
                (true, _) => view! { <StudyTools /> }.into_any(),
                (_, true) => ().into_any(),
                _ => view! { <GameTools /> }.into_any(),
            }}
            <Button icon=Glyph::Share label=t!("share") on_press=move || share(store) />
        </div>
    }
}

#[component]
fn GameTools() -> impl IntoView {
    let store = use_store();
    view! {
        <Button icon=Glyph::Plus label=t!("new-game") on_press=store.sender(Action::NewGame) />
        <Button
            icon=Glyph::Undo
            label=t!("undo")
            disabled=store.memo(|state| state.undo_target().is_none())
            on_press=store.sender(Action::Undo)
        />
        <Button
            icon=Glyph::Redo
            label=t!("redo")
            disabled=store.memo(|state| state.redo_target().is_none())
            on_press=store.sender(Action::Redo)
        />
        <Button
            icon=Glyph::Bulb
            label=t!("hint")
            disabled=store.memo(|state| !state.can_hint())
            on_press=store.sender(Action::Hint)
        />
    }
}

#[component]
fn StudyTools() -> impl IntoView {
    let store = use_store();
    let step = store.memo(|state| state.game().moves().len());
    let at_start = Signal::derive(move || step.get() == 0);
    let at_end = store.memo(|state| state.game().moves().len() == state.game().history().len());
    let go =
        move |to: fn(usize) -> usize| move || store.send(Action::Step(to(step.get_untracked())));
    view! {
        <Button class="icon-only" icon=Glyph::First label=t!("first-move") disabled=at_start on_press=go(|_| 0) />
        <Button class="icon-only" icon=Glyph::Left label=t!("previous-move") disabled=at_start on_press=go(|step| step - 1) />
        <Button class="icon-only" icon=Glyph::Right label=t!("next-move") disabled=at_end on_press=go(|step| step + 1) />
        <Button class="icon-only" icon=Glyph::Last label=t!("last-move") disabled=at_end on_press=go(|_| usize::MAX) />
        <Button icon=Glyph::Download label=t!("file") on_press=store.sender(Action::Show(Dialog::Files)) />
    }
}
