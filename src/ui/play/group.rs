//! Turns for three or more: choosing who takes part and how, and then how they stand.

use super::{group_table::GroupTable, seat::AddTile};
use crate::ui::{
    drawing::{Icon, PersonFace},
    store::{latest, use_store},
    widgets::Button,
    words::{t, write},
};
use leptos::prelude::*;
use noughts_state::{
    Action, Dialog, Person,
    screens::play::{Format, GroupAction, GroupView, SMALLEST_GROUP},
    view::Glyph,
    words::names,
};

#[component]
pub fn Group() -> impl IntoView {
    let group = use_store().memo(|state| state.play().group_view(state.library()));
    // Starting a group or ending it closes this dialog, so one of the two is enough.
    match group.get_untracked() {
        Some(first) => view! { <Standings shown=latest(group, first) /> }.into_any(),
        None => view! { <Start /> }.into_any(),
    }
}

#[component]
fn Start() -> impl IntoView {
    let store = use_store();
    let is_too_few =
        store.memo(|state| state.play().group_members(state.library()).len() < SMALLEST_GROUP);
    let offer = move |format: Format| {
        let (glyph, name, help) = describe(format);
        view! {
            <button
                type="button"
                class="tile"
                disabled=is_too_few
                on:click=move |_| store.send(GroupAction::Start(format))
            >
                <Icon glyph />
                <strong>{name}</strong>
                " "
                <small>{help}</small>
            </button>
        }
    };
    view! {
        <Members />
        <p class="aside" aria-live="polite">{move || is_too_few.get().then(|| t!("group-too-few"))}</p>
        <div class="formats">{[Format::WinnerStays, Format::RoundRobin].map(offer)}</div>
        <BringBack />
    }
}

#[component]
fn Standings(shown: Memo<GroupView>) -> impl IntoView {
    let store = use_store();
    let play = Memo::new(move |_| write(&shown.read().play));
    let (_, name, help) = describe(shown.get_untracked().format);
    view! {
        <p class="verdict" aria-live="polite">{move || write(&shown.read().verdict)}</p>
        {move || view! { <GroupTable shown=shown.get() name=name.clone() /> }}
        <p class="aside centred">{help}</p>
        <div class="row">
            {move || view! {
                <Button class="primary" icon=Glyph::Play label=play.get() on_press=store.sender(GroupAction::Play) />
            }}
            <Show when=move || shown.read().can_undo>
                <Button icon=Glyph::Undo label=t!("undo-result") on_press=store.sender(GroupAction::UndoLastResult) />
            </Show>
            <BringBack />
        </div>
        <Members />
        <div class="row">
            <Button icon=Glyph::Sliders label=t!("match") on_press=store.sender(Action::Show(Dialog::Match)) />
            <Button icon=Glyph::Flag label=t!("end-group") on_press=store.sender(GroupAction::End) />
        </div>
    }
}

#[component]
fn BringBack() -> impl IntoView {
    let store = use_store();
    store.peek(|state| state.play().can_bring_back_group()).then(|| {
        view! { <Button icon=Glyph::Undo label=t!("restore-score") on_press=store.sender(GroupAction::BringBack) /> }
    })
}

/// A tile for each person, which is pressed while they take part.
#[component]
fn Members() -> impl IntoView {
    let store = use_store();
    let members = store.memo(|state| state.play().group_members(state.library()));
    let people =
        store.memo(|state| state.library().people().present().cloned().collect::<Vec<Person>>());
    let tile = move |person: Person| {
        let takes_part = move || members.read().contains(&person.id);
        let toggle = move || {
            if untrack(takes_part) {
                GroupAction::Leave(person.id)
            } else {
                GroupAction::Join(person.id)
            }
        };
        view! {
            <button
                type="button"
                class="tile"
                aria-pressed=move || takes_part().to_string()
                on:click=move |_| store.send(toggle())
            >
                <PersonFace face=person.face />
                <bdi class="name">{write(&names::person(&person))}</bdi>
                <Icon glyph=Glyph::Tick />
            </button>
        }
    };
    view! {
        <h3>{t!("group-who")}</h3>
        <div class="faces members">
            <For each=move || people.get() key=|person| (person.id, person.face, names::person(person)) children=tile />
            <AddTile on_press=store.sender(GroupAction::AddPerson) />
        </div>
    }
}

fn describe(format: Format) -> (Glyph, String, String) {
    match format {
        Format::WinnerStays => (Glyph::Again, t!("winner-stays"), t!("winner-stays-help")),
        Format::RoundRobin => (Glyph::Trophy, t!("round-robin"), t!("round-robin-help")),
    }
}
