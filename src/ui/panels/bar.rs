use crate::ui::{
    drawing::{Glyph, Icon, Picture},
    games::example,
    store::use_store,
    widgets::Button,
    words::{games, t, width},
};
use leptos::prelude::*;
use noughts_state::{Action, Dialog};

/// The title, the game that is on the board, and the ways to everything else.
#[component]
pub fn Bar() -> impl IntoView {
    let store = use_store();
    let show = move |dialog: Dialog| store.sender(Action::Show(dialog));
    let kind = store.memo(|state| (state.game().ruleset(), state.shows_stones()));
    let current_game = move || {
        let (ruleset, stones) = kind.get();
        let name = games::name(ruleset);
        let length = width(&name).to_string();
        view! {
            <Picture game=example(ruleset) stones close_up=true />
            <span class="words">
                <span class="spoken">{t!("pick-a-game")}</span>
                <strong style:--length=length>{name}</strong>
                <small>{games::goal(ruleset)}</small>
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
                label=t!("puzzles")
                on_press=show(Dialog::Puzzles)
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
            <Button
                class="icon-only quiet language"
                icon=Glyph::Globe
                label=t!("language")
                on_press=show(Dialog::Language)
            />
        </header>
    }
}
