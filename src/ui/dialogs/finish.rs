use super::score::Score;
use crate::ui::{
    drawing::Glyph,
    store::use_store,
    widgets::Button,
    words::{matches, t},
};
use leptos::prelude::*;
use noughts_state::Action;

#[component]
pub fn Finish() -> impl IntoView {
    let store = use_store();
    let is_open = store.memo(|state| state.match_winner().is_none());
    view! {
        <p class="verdict">{store.memo(matches::verdict)}</p>
        <Score />
        <p class="aside centred">{store.memo(matches::all_time)}</p>
        <div class="row">
            <Show when=move || is_open.get()>
                <Button
                    class="primary"
                    icon=Glyph::Again
                    label=t!("keep-playing")
                    on_press=store.sender(Action::NewGame)
                />
            </Show>
            <Button
                icon=Glyph::Trophy
                label=t!("new-match")
                on_press=store.sender(Action::NewMatch)
            />
        </div>
    }
}
