use crate::ui::{
    drawing::{Icon, Picture},
    store::use_store,
    widgets::Button,
    words::{t, write},
};
use leptos::prelude::*;
use noughts_rules::Ruleset;
use noughts_state::games::{GAMES, GameCard, finished_example};
use noughts_state::screens::play::PlayAction;
use noughts_state::view::Glyph;
use noughts_state::words::games;
use noughts_state::{Action, Dialog};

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
    let settings = store.peek(|state| state.library().settings());
    let is_gomoku = card.example.ruleset().is_gomoku();
    let ruleset = if is_gomoku { settings.gomoku() } else { card.example.ruleset() };
    let tagline = if is_gomoku { games::gomoku_tagline(settings) } else { games::tagline(ruleset) };
    let (stones, current) =
        (settings.shows_stones(ruleset), store.peek(|state| state.game().ruleset()));
    let is_current = current == ruleset || (is_gomoku && current.is_gomoku());
    view! {
        <li>
            <button
                type="button"
                class="tile"
                data-game=card.key
                aria-current=is_current.then_some("true")
                on:click=move |_| store.send(PlayAction::ChangeBoard(ruleset))
            >
                <Picture game=card.example.clone() stones close_up=true />
                <strong>{write(&games::name(card.example.ruleset()))}</strong>
                " "
                <small>{write(&tagline)}</small>
            </button>
            <HowToPlayButton ruleset />
            <Show when=move || is_gomoku>
                <Button
                    class="icon-only how options"
                    icon=Glyph::Sliders
                    label=t!("gomoku-rules")
                    on_press=store.sender(Action::Show(Dialog::GomokuRules))
                />
            </Show>
        </li>
    }
}

/// It shows the board in play, if that has no card of its own.
#[component]
fn CustomOffer() -> impl IntoView {
    let store = use_store();
    let current = store.peek(|state| state.game().ruleset());
    let has_card = GameCard::of(current).is_some() || current.is_gomoku();
    let own = (!has_card).then_some(current);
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
