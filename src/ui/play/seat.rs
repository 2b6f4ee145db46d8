use super::person::RemovePeople;
use crate::ui::{
    drawing::{Icon, PlayerFace},
    store::use_store,
    widgets::Button,
    words::{t, write},
};
use leptos::prelude::*;
use noughts_rules::Level;
use noughts_state::{
    Action, Card, Dialog, Person, Seat, Who, screens::play::PlayAction, view::Glyph, words::names,
};

/// Who plays on one card: any person, or the computer at any level.
#[component]
pub fn SeatChoice(card: Card) -> impl IntoView {
    let store = use_store();
    let seated = store.memo(move |state| state.play().record().lineup.on_card(card).who());
    let robots = [Level::Buddy].into_iter().chain(Level::FIXED);
    let levels = view! {
        <h3>{t!("computer")}</h3>
        <div class="faces robots">
            {robots.map(|level| view! { <SeatTile card seated seat=Seat::Computer(level) /> }).collect_view()}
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
    let edit = move |is_new: bool| {
        if let Who::Person(id) = seated.get_untracked() {
            store.send(Action::Show(Dialog::Person { id, card: Some(card), is_new }));
        }
    };
    let add = move || {
        store.send(PlayAction::AddPerson(card));
        edit(true);
    };
    view! {
        <h3>{t!("people")}</h3>
        <div class="faces">
            <For
                each=move || people.get()
                key=|person| (person.id, person.face, names::person(person))
                let:person
            >
                <SeatTile card seated seat=Seat::Person(person) />
            </For>
            <AddTile on_press=add />
        </div>
        <div class="row">
            <Show when=move || matches!(seated.get(), Who::Person(_))>
                <Button icon=Glyph::Pencil label=t!("edit-person") on_press=move || edit(false) />
            </Show>
            <Button icon=Glyph::People label=t!("group") on_press=store.sender(Action::Show(Dialog::Group)) />
        </div>
        <RemovePeople />
    }
}

/// It is absent once there are as many people as there are faces.
#[component]
pub fn AddTile(#[prop(into)] on_press: Callback<()>) -> impl IntoView {
    let has_room = use_store().memo(|state| state.library().people().has_room());
    view! {
        <Show when=move || has_room.get()>
            <button type="button" class="tile add" on:click=move |_| on_press.run(())>
                <Icon glyph=Glyph::Plus />
                <span class="name">{t!("add-person")}</span>
            </button>
        </Show>
    }
}

#[component]
fn SeatTile(card: Card, seated: Memo<Who>, seat: Seat) -> impl IntoView {
    let (store, who) = (use_store(), seat.who());
    let name = match &seat {
        Seat::Computer(level) => names::level(*level),
        Seat::Person(person) | Seat::Friend(person) => names::person(person),
    };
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
            <PlayerFace avatar=seat.avatar() />
            <bdi class="name">{write(&name)}</bdi>
        </button>
    }
}
