use super::{drawing::Glyph, effects::share, store::use_store, widgets::Button, words::t};
use leptos::prelude::*;
use noughts::state::Action;

/// The tools that are always at hand.
#[component]
pub fn Controls() -> impl IntoView {
    let store = use_store();
    view! {
        <div class="controls">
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
            <Button icon=Glyph::Share label=t!("share") on_press=move || share(store) />
        </div>
    }
}
