use crate::ui::{
    node::{Node, element, fixed},
    players::tally,
    store::Store,
    widgets::dialog_button,
    words,
};
use noughts::state::{Action, Person};

pub fn body(store: Store) -> Vec<Node> {
    let state = store.peek();
    let tally = tally(&state);
    let column = |count: u32, name: &str| {
        element("p").child(fixed("span.score", &count.to_string())).child(fixed("bdi.name", name))
    };
    let wins = |person: Person| column(tally.wins[person as usize], &words::name(&state, person));
    vec![
        element("div.final-score")
            .child(wins(Person::One))
            .child(column(tally.draws, "Draws"))
            .child(wins(Person::Two)),
        element("div.choices")
            .child(dialog_button(store, "button.primary", "Keep playing", Action::NewGame))
            .child(dialog_button(store, "button", "New match", Action::NewMatch)),
        fixed("p.aside", "A new match sets this score back to zero."),
    ]
}
