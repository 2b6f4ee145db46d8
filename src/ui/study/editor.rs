use crate::ui::{
    drawing::Glyph,
    store::use_store,
    widgets::{Button, Choice},
    words::{names, t},
};
use leptos::prelude::*;
use noughts::{
    Player,
    state::{Action, State},
};

/// What a tap places, and who is to play.
#[component]
pub fn Tools() -> impl IntoView {
    let store = use_store();
    let stones = store.peek(State::shows_stones);
    let sides = move || Player::BOTH.map(|side| (side, names::side(side, stones))).to_vec();
    view! {
        <div class="tools">
            <Choice
                label=t!("setup-place")
                options=sides()
                chosen=store.memo(|state| state.editor().map_or(Player::X, |editor| editor.tool))
                on_choose=move |side| store.send(Action::ChooseTool(side))
            />
            <Choice
                label=t!("setup-turn")
                options=sides()
                chosen=store.memo(|state| state.game().position().to_play())
                on_choose=move |side| store.send(Action::ChooseTurn(side))
            />
            <Button icon=Glyph::Close label=t!("setup-clear") on_press=store.sender(Action::ClearSetup) />
        </div>
    }
}
