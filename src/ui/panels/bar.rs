use crate::ui::{
    drawing::{Icon, Picture},
    store::use_store,
    widgets::Button,
    words::{t, width, write},
};
use leptos::prelude::*;
use noughts_state::view::Glyph;
use noughts_state::{Action, Dialog, games::example, words::games};

/// The title, the game that is on the board, and the ways to everything else.
#[component]
pub fn Bar() -> impl IntoView {
    let store = use_store();
    let show = move |dialog: Dialog| store.sender(Action::Show(dialog));
    let kind = store.view_memo(|view| (view.board.game.ruleset(), view.board.stones));
    let current_game = move || {
        let (ruleset, stones) = kind.get();
        let name = write(&games::name(ruleset));
        let length = width(&name).to_string();
        view! {
            <Picture game=example(ruleset) stones close_up=true />
            <span class="words">
                <span class="spoken">{t!("pick-a-game")}</span>
                <strong style:--length=length>{name}</strong>
                <small>{write(&games::goal(ruleset))}</small>
            </span>
        }
    };
    view! {
        <header class="bar">
            <h1 dir="ltr" aria-label=t!("start-name")>"N" <span class="nought">"o"</span> "ughts"</h1>
            <button
                type="button"
                class="current-game"
                data-games=""
                on:click=move |_| store.send(Action::Show(Dialog::Games))
            >
                {current_game}
                <Icon glyph=Glyph::Down />
            </button>
            <Button
                class="quiet"
                icon=Glyph::Star
                label=t!("learn")
                on_press=show(Dialog::Learn)
            />
            <Button
                class="quiet"
                icon=Glyph::Clock
                label=t!("past-games")
                on_press=show(Dialog::PastGames)
            />
            <Button
                class="quiet"
                icon=Glyph::Sliders
                label=t!("settings")
                on_press=show(Dialog::Settings)
            />
        </header>
    }
}
