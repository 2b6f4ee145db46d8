use crate::ui::{
    drawing::{Glyph, Icon, Picture},
    games::{GAMES, GameCard, example, finished_example},
    store::use_store,
    widgets::Button,
    words::{games, t},
};
use leptos::prelude::*;
use noughts::{
    Ruleset,
    state::{Action, Dialog},
};

/// A picture card for each game.
#[component]
pub fn Games() -> impl IntoView {
    view! {
        <ul class="game-cards">
            {GAMES.iter().map(|card| view! { <Offer card /> }).collect_view()} <CustomOffer />
        </ul>
    }
}

#[component]
fn Offer(card: &'static GameCard) -> impl IntoView {
    let store = use_store();
    let ruleset = card.example.ruleset();
    let (stones, is_current) = store
        .peek(|state| (state.settings.shows_stones(ruleset), state.game().ruleset() == ruleset));
    view! {
        <li>
            <button
                type="button"
                class="tile"
                data-game=card.key
                aria-current=is_current.then_some("true")
                on:click=move |_| store.send(Action::ChangeBoard(ruleset))
            >
                <Picture game=example(ruleset) stones close_up=true />
                <strong>{games::name(ruleset)}</strong>
                " "
                <small>{games::tagline(ruleset)}</small>
            </button>
            <HowToPlayButton ruleset />
        </li>
    }
}

/// It shows the board in play, if that has no card of its own.
#[component]
fn CustomOffer() -> impl IntoView {
    let store = use_store();
    let current = store.peek(|state| state.game().ruleset());
    let own = GameCard::of(current).is_none().then_some(current);
    let picture = match own {
        Some(ruleset) => {
            view! { <Picture game=finished_example(ruleset) stones=false /> }.into_any()
        }
        None => view! {
            <span class="picture blank">
                <Icon glyph=Glyph::Plus />
            </span>
        }
        .into_any(),
    };
    view! {
        <li>
            <button
                type="button"
                class="tile"
                data-game="custom"
                aria-current=own.map(|_| "true")
                on:click=move |_| store.send(Action::Show(Dialog::CustomBoard))
            >
                {picture}
                <strong>{t!("game-custom")}</strong>
                " "
                <small>{t!("game-custom-tagline")}</small>
            </button>
            {own.map(|ruleset| view! { <HowToPlayButton ruleset /> })}
        </li>
    }
}

#[component]
fn HowToPlayButton(ruleset: Ruleset) -> impl IntoView {
    view! {
        <Button
            class="icon-only how"
            icon=Glyph::Question
            label=t!("how-to-play-game", game = games::name(ruleset))
            on_press=use_store().sender(Action::Show(Dialog::HowToPlay(ruleset)))
        />
    }
}
