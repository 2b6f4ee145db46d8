use super::score::{Score, current_match};
use crate::ui::{
    store::use_store,
    widgets::Button,
    words::{t, write},
};
use leptos::prelude::*;
use noughts_state::screens::play::PlayAction;
use noughts_state::view::Glyph;

#[component]
pub fn Finish() -> impl IntoView {
    let store = use_store();
    let shown = current_match(store);
    view! {
        <p class="verdict">{move || write(&shown.read().verdict)}</p>
        <Score shown />
        <div class="row">
            <Show when=move || !shown.read().is_won>
                <Button
                    class="primary"
                    icon=Glyph::Again
                    label=t!("keep-playing")
                    on_press=store.sender(PlayAction::NewGame)
                />
            </Show>
            <Button
                icon=Glyph::Trophy
                label=t!("new-match")
                on_press=store.sender(PlayAction::NewMatch)
            />
        </div>
    }
}
