use crate::ui::{
    drawing::{Icon, PlayerFace},
    store::Store,
    words::{t, write},
};
use leptos::prelude::*;
use noughts_state::{
    Card, State,
    view::{Glyph, MatchView},
};

pub fn current_match(store: Store) -> Memo<MatchView> {
    store.memo(State::match_view)
}

/// The match's score, large, with a cup over whoever leads, and that of all their matches.
#[component]
pub fn Score(shown: Memo<MatchView>) -> impl IntoView {
    let side = move |card: Card| {
        let side = Memo::new(move |_| shown.read().sides[card as usize].clone());
        view! {
            <p class:leader=move || side.read().leads>
                <Icon glyph=Glyph::Trophy />
                {move || view! { <PlayerFace avatar=side.read().seat.avatar() /> }}
                <bdi class="name">{move || write(&side.read().name)}</bdi>
                " "
                <span class="score">{move || side.read().wins}</span>
            </p>
        }
    };
    view! {
        <div class="scoreboard">
            {side(Card::First)}
            <p class="draws">
                <span class="score">{move || shown.read().draws}</span>
                " "
                <span>{t!("draws")}</span>
            </p>
            {side(Card::Second)}
        </div>
        <p class="aside centred">{move || write(&shown.read().all_time)}</p>
    }
}
