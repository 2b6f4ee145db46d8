//! The dialogs that lead into and out of a study.

use crate::{
    browser::files::download,
    ui::{
        drawing::{Glyph, LevelFace, Picture},
        effects::open_file,
        store::use_store,
        widgets::{Button, FileButton},
        words::{names, study, t},
    },
};
use leptos::prelude::*;
use noughts::{
    records::files::{picture, write_psq, write_sgf},
    rules::Level,
    state::{Action, State, Study},
};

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

/// The studies that were left, latest first.
#[component]
pub fn Studies() -> impl IntoView {
    let store = use_store();
    let (studies, settings) = store.peek(|state| (state.tab.studies.clone(), state.settings));
    let tile = |(index, left): (usize, &Study)| {
        let (game, stones) = (left.line.clone(), settings.shows_stones(left.line.ruleset()));
        view! {
            <li>
                <button type="button" class="tile" on:click=move |_| store.send(Action::ResumeStudy(index))>
                    <Picture game stones close_up=true />
                    <span class="words">
                        <strong>{study::title(&left.tree)}</strong>
                        " "
                        <small>{t!("study-size", moves = left.size())}</small>
                    </span>
                </button>
            </li>
        }
    };
    (!studies.is_empty()).then(|| {
        view! {
            <h3>{t!("studies")}</h3>
            <ul class="past-games">{studies.iter().enumerate().rev().map(tile).collect_view()}</ul>
        }
    })
}
