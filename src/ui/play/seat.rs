use super::person::{PersonEditor, RemovePeople};
use crate::browser::dom;
use crate::ui::{
    drawing::{Icon, LevelFace, PersonFace},
    store::use_store,
    words::{t, write},
};
use leptos::prelude::*;
use noughts_rules::Level;
use noughts_state::view::Glyph;
use noughts_state::{
    Action, Card, Person, State, Who,
    screens::play::PlayAction,
    words::{Text, names},
};

/// Who plays on one card: any person, or the computer at any level.
#[component]
pub fn SeatChoice(card: Card) -> impl IntoView {
    let store = use_store();
    let seated = store.memo(move |state| state.play().record().lineup.on_card(card).who());
    let levels = view! {
        <h3>{t!("computer")}</h3>
        <div class="faces levels">
            {Level::FIXED
                .map(|level| {
                    view! {
                        <SeatTile card seated who=Who::Computer(level) name=names::level(level)>
                            <LevelFace level />
                        </SeatTile>
                    }
                })}
        </div>
    };
    let people = view! { <PeopleTiles card seated /> };
    // What is most likely to be wanted comes first.
    match seated.get_untracked() {
        Who::Computer(_) => (levels, people).into_any(),
        _ => (people, levels).into_any(),
    }
}

#[component]
fn PeopleTiles(card: Card, seated: Memo<Who>) -> impl IntoView {
    let store = use_store();
    let people =
        store.memo(|state| state.library().people().present().cloned().collect::<Vec<Person>>());
    let has_room = store.memo(|state: &State| state.library().people().has_room());
    let edited = move || match seated.get() {
        Who::Person(id) => people.read().iter().any(|person| person.id == id).then_some(id),
        _ => None,
    };
    let add = move |_| {
        store.send(PlayAction::AddPerson(card));
        // The new person's form is drawn by then.
        queue_microtask(|| dom::focus(".person input"));
    };
    view! {
        <h3>{t!("people")}</h3>
        <div class="faces">
            <For
                each=move || people.get()
                key=|person| (person.id, person.face.key(), names::person(person))
                let:person
            >
                <SeatTile card seated who=Who::Person(person.id) name=names::person(&person)>
                    <PersonFace face=person.face />
                </SeatTile>
            </For>
            <Show when=move || has_room.get()>
                <button type="button" class="tile add" on:click=add>
                    <Icon glyph=Glyph::Plus />
                    <span class="name">{t!("add-person")}</span>
                </button>
            </Show>
        </div>
        <For each=edited key=|id| *id let:id>
            <PersonEditor id />
        </For>
        <RemovePeople />
    }
}

#[component]
fn SeatTile(
    card: Card,
    seated: Memo<Who>,
    who: Who,
    name: Text,
    children: Children,
) -> impl IntoView {
    let store = use_store();
    view! {
        <button
            type="button"
            class="tile"
            aria-pressed=move || (seated.get() == who).to_string()
            on:click=move |_| {
                store.send(PlayAction::Seat(card, who));
                store.send(Action::CloseDialog);
            }
        >
            {children()}
            <bdi class="name">{write(&name)}</bdi>
        </button>
    }
}
