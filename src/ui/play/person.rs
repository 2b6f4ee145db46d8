//! Naming people, choosing their faces, and removing them.

use crate::ui::{
    drawing::{Icon, PersonFace},
    store::use_store,
    widgets::Button,
    words::{t, write},
};
use leptos::prelude::*;
use noughts_state::view::Glyph;
use noughts_state::{
    Action, Face, Id, MAX_NAME_CHARS, Person, screens::play::PlayAction, words::names,
};

/// Every change is kept at once, so `done` only leaves.
#[component]
pub fn PersonEditor(id: Id, is_new: bool, done: Action) -> impl IntoView {
    let store = use_store();
    let person = store.peek(|state| state.library().people().get(id).cloned())?;
    let chosen =
        store.memo(move |state| state.library().people().get(id).map(|person| person.face));
    let people = store.memo(|state| state.library().people().clone());
    let leave = store.sender(done);
    Some(view! {
        <form
            class="person"
            on:submit=move |event| {
                event.prevent_default();
                leave.run(());
            }
        >
            <NameAndFace
                is_first_focus=is_new
                name=person.name().unwrap_or_default().to_owned()
                placeholder=t!("default-name", number = person.number)
                chosen=chosen.into()
                is_free=Callback::new(move |face| people.read().may_wear(id, face))
                on_name=Callback::new(move |name| store.send(Action::Rename(id, name)))
                on_face=Callback::new(move |face| store.send(Action::ChooseFace(id, face)))
            />
            <Button class="primary" icon=Glyph::Tick label=t!("done") on_press=leave />
        </form>
    })
}

#[component]
pub fn NameAndFace(
    name: String,
    placeholder: String,
    /// The name field takes the focus as its dialog opens.
    #[prop(optional)]
    is_first_focus: bool,
    chosen: Signal<Option<Face>>,
    is_free: Callback<Face, bool>,
    on_name: Callback<String>,
    on_face: Callback<Face>,
) -> impl IntoView {
    let rename = move |field: web_sys::HtmlInputElement| {
        let typed = field.value();
        if typed.trim().chars().count() > MAX_NAME_CHARS {
            field.set_value(&typed.trim().chars().take(MAX_NAME_CHARS).collect::<String>());
        }
        on_name.run(field.value());
    };
    let face = move |face: Face| {
        view! {
            <button
                type="button"
                aria-label=write(&names::face(face))
                aria-pressed=move || (chosen.get() == Some(face)).to_string()
                disabled=move || is_free.try_run(face) == Some(false)
                on:click=move |_| on_face.run(face)
            >
                <PersonFace face />
            </button>
        }
    };
    view! {
        <label class="field">
            <span>{t!("name")}</span>
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                data-first-focus=is_first_focus
                enterkeyhint="done"
                placeholder=placeholder
                prop:value=name
                on:input:target=move |event| rename(event.target())
            />
        </label>
        <fieldset>
            <legend>{t!("face")}</legend>
            <div class="face-choices">{Face::ALL.map(face)}</div>
        </fieldset>
    }
}

/// Folded away, so that a child who is picking a face removes nobody.
#[component]
pub fn RemovePeople() -> impl IntoView {
    let store = use_store();
    let (is_unfolded, set_unfolded) = signal(false);
    let can_remove = store.memo(|state| state.library().people().can_remove());
    let is_full = store.memo(|state| !state.library().people().has_room());
    let removable = store.memo(move |state| {
        let people = state
            .library()
            .people()
            .present()
            .filter(|_| is_unfolded.get() && state.library().people().can_remove());
        people.cloned().collect::<Vec<Person>>()
    });
    let removed =
        store.memo(|state| state.library().people().removed().cloned().collect::<Vec<Person>>());
    let key = |person: &Person| (person.id, names::person(person));
    view! {
        <div class="row chips">
            <Show when=move || can_remove.get()>
                <button
                    type="button"
                    aria-expanded=move || is_unfolded.get().to_string()
                    on:click=move |_| set_unfolded.update(|unfolded| *unfolded = !*unfolded)
                >
                    <Icon glyph=Glyph::Minus />
                    {t!("remove-someone")}
                </button>
            </Show>
            <For each=move || removable.get() key=key let:person>
                <Button
                    icon=Glyph::Close
                    label=t!("remove-person", name = names::person(&person))
                    on_press=move || {
                        set_unfolded.set(false);
                        store.send(PlayAction::RemovePerson(person.id));
                    }
                />
            </For>
            <For each=move || removed.get() key=key let:person>
                <Button
                    icon=Glyph::Undo
                    label=t!("bring-back", name = names::person(&person))
                    disabled=is_full
                    on_press=store.sender(PlayAction::BringBack(person.id))
                />
            </For>
        </div>
    }
}
