//! What only the play screen has: the choice of opponent, the match, and their dialogs.

mod clock_options;
mod endings;
mod finish;
mod group;
mod group_table;
mod match_options;
mod person;
mod score;
mod seat;

pub use endings::Resign;
pub use finish::Finish;
pub use group::Group;
pub use match_options::MatchOptions;
pub use person::{NameAndFace, PersonEditor};
pub use seat::SeatChoice;

use crate::ui::{
    drawing::Icon,
    store::use_store,
    words::{t, write},
};
use leptos::prelude::*;
use noughts_state::{
    Action, Dialog,
    screens::play::PlayAction,
    view::{Glyph, MatchBar, Opponent},
};

#[component]
pub fn OpponentAndMatch(bar: Memo<MatchBar>) -> impl IntoView {
    let store = use_store();
    let is_chosen = move |opponent: Opponent| move || (bar.read().opponent == opponent).to_string();
    view! {
        <div class="segments">
            <button
                type="button"
                aria-pressed=is_chosen(Opponent::SecondPerson)
                on:click=move |_| store.send(PlayAction::ChooseOpponent(None))
            >
                <Icon glyph=Glyph::People />
                {t!("two-players")}
            </button>
            <button
                type="button"
                aria-label=t!("play-the-computer")
                aria-pressed=is_chosen(Opponent::Computer)
                on:click=move |_| store.send(PlayAction::ChooseOpponent(Some(bar.get_untracked().level)))
            >
                <Icon glyph=Glyph::Robot />
                {t!("computer")}
            </button>
            <button
                type="button"
                aria-pressed=is_chosen(Opponent::FarAway)
                on:click=move |_| store.send(Action::Show(Dialog::FarAway))
            >
                <Icon glyph=Glyph::Signal />
                {t!("far-away")}
            </button>
        </div>
        <button type="button" class="match" on:click=move |_| store.send(Action::Show(bar.get_untracked().opens))>
            <Icon glyph=Glyph::Trophy />
            <span class="words">
                <strong>{move || write(&bar.read().title)}</strong>
                " "
                <small>{move || write(&bar.read().summary)}</small>
            </span>
        </button>
    }
}
