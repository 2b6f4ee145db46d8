use crate::ui::{
    drawing::{EntrantFace, Glyph, Icon, Mark},
    store::use_store,
    words::{names, status, t},
};
use leptos::prelude::*;
use noughts_rules::Outcome;
use noughts_state::{Action, Card, Dialog, State};

#[component]
pub fn Players() -> impl IntoView {
    view! {
        <PlayerCard card=Card::First />
        <PlayerCard card=Card::Second />
    }
}

/// A face, a name, a mark and a score. Pressing it chooses who plays there.
#[component]
fn PlayerCard(card: Card) -> impl IntoView {
    let store = use_store();
    let mark = store.memo(move |state| state.mark(card));
    let entrant = store.memo(move |state| state.entrant(state.mark(card)));
    let wins = store.memo(move |state| state.tally().wins(card));
    let (stones, is_playing) = (store.memo(State::shows_stones), store.memo(State::is_playing));
    let is_lit = store.memo(move |state| {
        let side = state.mark(card);
        state.actor() == Some(side) || state.game().position().outcome() == Some(Outcome::Won(side))
    });
    let is_champion =
        store.memo(move |state| state.has_just_won_match() && state.match_winner() == Some(card));
    let level = move || entrant.read().level().map(names::level);
    view! {
        <button
            type="button"
            class=if card == Card::First { "player first" } else { "player second" }
            class:lit=is_lit
            class:champion=is_champion
            class:stones=stones
            data-seat=move || mark.get().key()
            data-wins=wins
            disabled=move || !is_playing.get()
            title=t!("choose-player")
            on:click=move |_| store.send(Action::Show(Dialog::Seat(card)))
        >
            {move || view! { <EntrantFace entrant=entrant.get() /> }}
            <Show when=move || is_champion.get()>
                <Icon glyph=Glyph::Trophy />
            </Show>
            <span class="words">
                <bdi class="name">
                    {store.memo(move |state| names::on_card(state, state.mark(card)))}
                </bdi>
                <span class="detail">
                    {move || {
                        level()
                            .map(|level| {
                                view! { <small>" " {level} <Icon glyph=Glyph::Down /></small> }
                            })
                    }} <MatchProgress wins />
                </span>
            </span>
            <span class="signal">{store.memo(move |state| status::signal(state, card))}</span>
            <span class="spoken">
                " " {store.memo(move |state| names::card_summary(state, card))}
            </span>
            {move || view! { <Mark side=mark.get() stones=stones.get() /> }}
            <span class="score" aria-hidden="true">
                {wins}
            </span>
        </button>
    }
}

/// A dot for each win that the match needs.
#[component]
fn MatchProgress(wins: Memo<u32>) -> impl IntoView {
    let needed =
        use_store().memo(|state| state.current_match().first_to.filter(|_| state.is_playing()));
    let pip = move |index: u32| view! { <i class:won=move || index < wins.get()></i> };
    move || {
        needed
            .get()
            .map(|needed| view! { <span class="pips">{(0..needed).map(pip).collect_view()}</span> })
    }
}
