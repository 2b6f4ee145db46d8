use crate::ui::{
    drawing::{Glyph, LevelFace},
    store::use_store,
    widgets::Button,
    words::{names, t},
};
use leptos::prelude::*;
use noughts_rules::Level;
use noughts_state::Action;

/// Who to play against, from a position in a study.
#[component]
pub fn PlayFromHere() -> impl IntoView {
    let store = use_store();
    let level = move |level: Level| {
        view! {
            <button type="button" class="tile" on:click=move |_| store.send(Action::PlayFromHere(Some(level)))>
                <LevelFace level />
                <span class="name">{names::level(level)}</span>
            </button>
        }
    };
    let side =
        store.peek(|state| names::side(state.game().position().to_play(), state.shows_stones()));
    view! {
        <div class="faces levels">{Level::ALL.map(level)}</div>
        <Button icon=Glyph::People label=t!("two-players") on_press=store.sender(Action::PlayFromHere(None)) />
        <p class="aside">{t!("play-from-here-help", side = side)}</p>
    }
}
