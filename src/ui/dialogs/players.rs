use crate::ui::{
    node::{Node, element, live},
    store::Store,
    widgets::{form, input, labelled, problem, select},
    words,
};
use leptos::prelude::*;
use noughts::{
    rules::{Level, Seat},
    state::{Action, MAX_NAME_CHARS, Person},
};

pub fn body(store: Store) -> Vec<Node> {
    vec![form(vec![fields(store)], "Done", Box::new(move || store.close()))]
}

pub fn fields(store: Store) -> Node {
    let refusal = RwSignal::new(None);
    let mut children = Vec::new();
    for person in Person::BOTH {
        let saved = move || store.peek().record.names[person as usize].clone();
        let rename = move |name: String| {
            let too_long = name.chars().count() > MAX_NAME_CHARS;
            refusal.set(
                too_long.then(|| format!("A name can have at most {MAX_NAME_CHARS} characters.")),
            );
            store.send(Action::Rename(person, name));
            too_long.then(saved)
        };
        let field = input("text", &saved())
            .set("placeholder", words::default_name(person))
            .set("dir", "auto")
            .on_edit(Box::new(rename));
        children.push(labelled(["Player 1’s name", "Player 2’s name"][person as usize], field));
        // The seats belong to the game that waits behind a puzzle or a review.
        if !store.peek().is_in_lesson() {
            children.push(seat(store, person));
        }
    }
    children.push(problem(refusal));
    element("div.stack").children(children)
}

fn seat(store: Store, person: Person) -> Node {
    let chosen = move || {
        store.state().desk.round.seats[person as usize]
            .level()
            .map_or(0, |level| level as usize + 1)
    };
    let choose = move |index: usize| {
        let seat =
            index.checked_sub(1).map_or(Seat::Human, |index| Seat::Computer(Level::ALL[index]));
        store.send(Action::Seat(person, seat));
    };
    let options = [&["A person"][..], &words::LEVELS].concat();
    select(
        ["Player 1 is", "Player 2 is"][person as usize],
        &options,
        live(chosen),
        Box::new(choose),
    )
}
