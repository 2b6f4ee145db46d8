use crate::ui::{
    drawing::{EntrantFace, Glyph, Icon},
    store::use_store,
    words::{names, t},
};
use leptos::prelude::*;
use noughts_state::Card;

/// The match's score, large, with a cup over whoever leads.
#[component]
pub fn Score() -> impl IntoView {
    view! {
        <div class="scoreboard">
            <Side card=Card::First />
            <p class="draws">
                <span class="score">{use_store().memo(|state| state.tally().draws)}</span>
                " "
                <span>{t!("draws")}</span>
            </p>
            <Side card=Card::Second />
        </div>
    }
}

#[component]
fn Side(card: Card) -> impl IntoView {
    let store = use_store();
    let entrant = store.memo(move |state| state.tab.record.on_card(card).clone());
    view! {
        <p class:leader=store.memo(move |state| state.tally().leader() == Some(card))>
            <Icon glyph=Glyph::Trophy />
            {move || view! { <EntrantFace entrant=entrant.get() /> }}
            <bdi class="name">
                {store
                    .memo(move |state| names::in_record(
                        &state.tab.record,
                        state.tab.record.mark(card),
                    ))}
            </bdi>
            " "
            <span class="score">{store.memo(move |state| state.tally().wins(card))}</span>
        </p>
    }
}
