use crate::ui::{
    drawing::PlayerFace,
    store::use_store,
    widgets::Button,
    words::{t, write},
};
use leptos::prelude::*;
use noughts_rules::Level;
use noughts_state::view::Glyph;
use noughts_state::{Avatar, Destination, words::names};

/// Who to play against, from a position in a study.
#[component]
pub fn PlayFromHere() -> impl IntoView {
    let store = use_store();
    let level = move |level: Level| {
        view! {
            <button type="button" class="tile" on:click=move |_| store.send(Destination::GameFromHere(Some(level)))>
                <PlayerFace avatar=Avatar::Robot(level) />
                <span class="name">{write(&names::level(level))}</span>
            </button>
        }
    };
    let side = store
        .view_memo(|view| names::side(view.board.game.position().to_play(), view.board.stones));
    view! {
        <div class="faces levels">{Level::FIXED.map(level)}</div>
        <Button icon=Glyph::People label=t!("two-players") on_press=store.sender(Destination::GameFromHere(None)) />
        <p class="aside">{move || t!("play-from-here-help", side = side.get())}</p>
    }
}
