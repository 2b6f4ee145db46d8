use crate::ui::{
    players::tally,
    store::Store,
    widgets::{button, element, fixed},
    words,
};
use leptos::prelude::*;
use noughts::state::{Action, Person};

pub fn body(store: Store) -> Vec<AnyView> {
    let state = store.peek();
    let tally = tally(&state);
    let column = |count: u32, name: String| {
        element(
            "p",
            "",
            vec![fixed("span", "score", count.to_string()), fixed("bdi", "name", name)],
        )
    };
    let wins = |person: Person| column(tally.wins[person as usize], words::name(&state, person));
    let buttons = vec![
        button("Keep playing", move || store.close_and_send(Action::NewGame))
            .class("primary")
            .view(),
        button("New match", move || store.close_and_send(Action::NewMatch)).view(),
    ];
    vec![
        element(
            "div",
            "final-score",
            vec![wins(Person::One), column(tally.draws, "Draws".into()), wins(Person::Two)],
        ),
        element("div", "choices", buttons),
        fixed("p", "aside", "A new match sets this score back to zero."),
    ]
}
