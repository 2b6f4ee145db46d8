//! The two players with their marks and scores.

use super::{
    dialogs::Dialog,
    icons::Icon,
    store::Store,
    widgets::{dynamic, element, fixed, live, text},
    words,
};
use leptos::prelude::*;
use noughts::{
    Outcome,
    state::{Person, State, Tally},
};

#[component]
pub fn Players() -> impl IntoView {
    let store = Store::get();
    let draws = vec![
        text("span", "score", move || tally(&store.state()).draws.to_string()),
        fixed("span", "", "Draws"),
    ];
    element(
        "div",
        "players",
        vec![card(store, Person::One), element("p", "draws", draws), card(store, Person::Two)],
    )
}

pub fn tally(state: &State) -> Tally {
    state.record.ledger.tally(state.desk.round.seats)
}

fn card(store: Store, person: Person) -> AnyView {
    let mark = Memo::new(move |_| Some(store.state().round().mark(person)));
    let class = move || {
        let state = store.state();
        let (round, player) = (state.round(), state.round().mark(person));
        let lit = round.turn() == Some(player) || round.outcome() == Some(Outcome::Won(player));
        format!(
            "player {} {}{}",
            ["one", "two"][person as usize],
            player.key(),
            if lit { " lit" } else { "" }
        )
    };
    let children = vec![
        dynamic(move || mark.get().map(|player| Icon::Mark(player).view()).into_iter().collect()),
        text("bdi", "name", move || words::name(&store.state(), person)),
        text("span", "signal", move || words::signal(store.state().round(), person).into()),
        text("span", "spoken", move || {
            format!(" is {}. Wins: ", store.state().round().mark(person))
        }),
        text("span", "score", move || tally(&store.state()).wins[person as usize].to_string()),
    ];
    view! {
        <button type="button" class=live(class) title="Change names" on:click=move |_| store.open(Dialog::Players)>
            {children}
        </button>
    }
    .into_any()
}
