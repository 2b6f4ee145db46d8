//! The two players with their marks and scores.

use super::{
    dialogs::Dialog,
    icons::Icon,
    node::{Node, element, fixed, live, text},
    store::Store,
    words,
};
use leptos::prelude::*;
use noughts::{
    Outcome, Player,
    state::{Person, State, Tally},
};

#[component]
pub fn Players() -> impl IntoView {
    let store = Store::get();
    let count = text("span.score", live(move || tally(&store.state()).draws.to_string()));
    let draws = element("p.draws").child(count).child(fixed("span", "Draws"));
    element("div.players")
        .child(card(store, Person::One))
        .child(draws)
        .child(card(store, Person::Two))
        .view()
}

pub fn tally(state: &State) -> Tally {
    state.record.ledger.tally(state.desk.round.seats)
}

fn card(store: Store, person: Person) -> Node {
    let class = move || {
        let state = store.state();
        let (round, player) = (state.round(), state.round().mark(person));
        let lit = round.turn() == Some(player) || round.outcome() == Some(Outcome::Won(player));
        Some(
            [
                "player ",
                ["one ", "two "][person as usize],
                player.key(),
                if lit { " lit" } else { "" },
            ]
            .concat(),
        )
    };
    let mark = move |starter| {
        vec![Icon::Mark(if starter == person { Player::X } else { Player::O }).node()]
    };
    let part = |selector, derive: fn(&State, Person) -> String| {
        text(selector, live(move || derive(&store.state(), person)))
    };
    element("button")
        .bind("class", live(class))
        .set("title", "Change names and players")
        .on("click", Box::new(move |_| store.open(Dialog::Players)))
        .child(store.show(|state| state.round().starter, mark))
        .child(part("bdi.name", words::name))
        .child(part("span.signal", |state, person| words::signal(state.round(), person).into()))
        .child(part("span.spoken", |state, person| {
            format!(" is {}. Wins: ", state.round().mark(person))
        }))
        .child(part("span.score", |state, person| tally(state).wins[person as usize].to_string()))
}
