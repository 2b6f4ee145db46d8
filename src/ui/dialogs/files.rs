//! Saving a study to a file, and the ways to begin another.

use crate::{
    browser::files::download,
    ui::{
        drawing::Glyph,
        effects::open_file,
        store::use_store,
        study::RuleChoice,
        widgets::{Button, FileButton},
        words::t,
    },
};
use leptos::prelude::*;
use noughts_formats::{picture, write_psq, write_sgf};
use noughts_state::{Action, State};

#[component]
pub fn Files() -> impl IntoView {
    let store = use_store();
    let save_sgf = move || {
        let games = store.peek(|state| Some(state.study()?.games().cloned().collect::<Vec<_>>()));
        download("game.sgf", "application/x-go-sgf", &write_sgf(&games.unwrap_or_default()));
    };
    let save_picture = move || {
        let svg = store.peek(|state| picture(state.game(), state.shows_stones()));
        download("board.svg", "image/svg+xml", &svg);
    };
    let psq = store.peek(|state: &State| write_psq(&state.game().at(usize::MAX)));
    let save_psq = psq.map(|text| {
        let on_press = move || download("game.psq", "application/octet-stream", &text);
        view! { <Button icon=Glyph::Download label=t!("save-psq") on_press /> }
    });
    view! {
        <Button icon=Glyph::Download label=t!("save-sgf") on_press=save_sgf />
        {save_psq}
        <Button icon=Glyph::Download label=t!("save-picture") on_press=save_picture />
        <p class="aside">{t!("save-help")}</p>
        <RuleChoice />
        <div class="row">
            <WaysIn />
        </div>
    }
}

#[component]
pub fn WaysIn() -> impl IntoView {
    let store = use_store();
    view! {
        <FileButton label=t!("open-file") on_choose=move |file| open_file(store, file) />
        <Button icon=Glyph::Grid label=t!("set-up") on_press=store.sender(Action::SetUp) />
    }
}
