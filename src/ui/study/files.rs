//! Saving a study to a file, and the ways to begin another.

use super::current_panel;
use crate::ui::{
    effects::{open_file, save_file},
    setup::RuleChoice,
    store::use_store,
    widgets::{Button, FileButton},
    words::t,
};
use leptos::prelude::*;
use noughts_protocol::{FileRequest, fits_psq};
use noughts_state::{Action, Destination, Dialog, State, screens::study::StudyAction, view::Glyph};

#[component]
pub fn Files() -> impl IntoView {
    let store = use_store();
    let board = store.view_memo(|view| view.board.clone());
    let named = move |extension: &str| {
        let stem = current_panel(store).map(|panel| panel.file_stem);
        format!("{}.{extension}", stem.unwrap_or_default())
    };
    let save_sgf = move || {
        let request = FileRequest::WriteSgf(store.peek(State::studied_games));
        save_file(store, named("sgf"), "application/x-go-sgf", request);
    };
    let save_psq = move || {
        let request = FileRequest::WritePsq(board.read_untracked().game.at(usize::MAX));
        save_file(store, named("psq"), "application/octet-stream", request);
    };
    let save_picture = move || {
        let board = board.get_untracked();
        let request = FileRequest::Draw { game: board.game, stones: board.stones };
        save_file(store, named("svg"), "image/svg+xml", request);
    };
    view! {
        <Button icon=Glyph::Download label=t!("save-sgf") on_press=save_sgf />
        <Show when=move || fits_psq(&board.read().game)>
            <Button icon=Glyph::Download label=t!("save-psq") on_press=save_psq />
        </Show>
        <Button icon=Glyph::Download label=t!("save-picture") on_press=save_picture />
        <p class="aside">{t!("save-help")}</p>
        <RuleChoice on_choose=move |ruleset| store.send(StudyAction::ChangeRules(ruleset)) />
        <ImportButtons />
    }
}

/// The three ways to bring in a game: a file, pasted text, or a set-up.
#[component]
pub fn ImportButtons() -> impl IntoView {
    let store = use_store();
    view! {
        <div class="row">
            <FileButton label=t!("open-file") on_choose=move |file| open_file(store, file) />
            <Button icon=Glyph::Paste label=t!("paste-a-game") on_press=store.sender(Action::Show(Dialog::Paste)) />
            <Button icon=Glyph::Grid label=t!("set-up") on_press=store.sender(Destination::Setup) />
        </div>
    }
}
