use super::lesson::Lesson;
use crate::ui::{
    drawing::{Glyph, Icon},
    store::use_store,
    words::{matches, t},
};
use leptos::prelude::*;
use noughts_state::{Action, Dialog, State};

/// The choice of opponent and match. A lesson has neither, and uses the row for itself.
#[component]
pub fn Opponent() -> impl IntoView {
    let is_playing = use_store().memo(State::is_playing);
    view! {
        <div class="opponent">
            <Show when=move || is_playing.get() fallback=Lesson>
                <Opponents />
                <MatchButton />
            </Show>
        </div>
    }
}

#[component]
fn Opponents() -> impl IntoView {
    let store = use_store();
    let is_hot_seat = store.memo(|state| state.tab.record.is_hot_seat());
    let faces_computer = store.memo(|state| {
        let seats = &state.tab.record.seats;
        seats.x.level().is_some() != seats.o.level().is_some()
    });
    view! {
        <div class="segments">
            <button
                type="button"
                aria-pressed=move || is_hot_seat.get().to_string()
                on:click=move |_| store.send(Action::ChooseOpponent(None))
            >
                <Icon glyph=Glyph::People />
                {t!("two-players")}
            </button>
            <button
                type="button"
                aria-label=t!("play-the-computer")
                aria-pressed=move || faces_computer.get().to_string()
                on:click=move |_| store.send(Action::ChooseOpponent(Some(store.peek(State::level))))
            >
                <Icon glyph=Glyph::Robot />
                {t!("computer")}
            </button>
        </div>
    }
}

#[component]
fn MatchButton() -> impl IntoView {
    let store = use_store();
    view! {
        <button
            type="button"
            class="match"
            on:click=move |_| store.send(Action::Show(Dialog::Match))
        >
            <Icon glyph=Glyph::Trophy />
            <span class="words">
                <strong>{t!("match")}</strong>
                " "
                <small>{store.memo(matches::summary)}</small>
            </span>
        </button>
    }
}
