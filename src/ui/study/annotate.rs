//! The dialog for a study's comment, labels, name and other edits.

use super::current_panel;
use crate::ui::{panels::StepButtons, store::use_store, widgets::Button, words::t};
use leptos::prelude::*;
use noughts_state::{
    Action,
    screens::study::{StudyAction, StudyPanel},
    view::Glyph,
};

#[component]
pub fn Annotate() -> impl IntoView {
    let store = use_store();
    let StudyPanel { comment, name, edits, .. } = current_panel(store)?;
    let kinds = StudyPanel::label_kinds()
        .map(|(kind, label)| view! { <Button label on_press=store.sender(StudyAction::Label(Some(kind))) /> });
    Some(view! {
        <label class="field">
            <span>{t!("comment")}</span>
            <textarea
                rows="3"
                dir="auto"
                prop:value=comment
                on:input:target=move |event| store.send(StudyAction::TypeComment(event.target().value()))
            ></textarea>
        </label>
        <fieldset>
            <legend>{t!("put-labels")}</legend>
            <div class="row label-kinds" dir="ltr">{kinds.collect_view()}</div>
        </fieldset>
        <StepButtons steps=edits />
        <label class="field">
            <span>{t!("study-name")}</span>
            <input
                type="text"
                dir="auto"
                maxlength="60"
                autocomplete="off"
                prop:value=name
                on:input:target=move |event| store.send(StudyAction::TypeName(event.target().value()))
            />
        </label>
        <Button class="primary" icon=Glyph::Tick label=t!("back-to-moves") on_press=store.sender(Action::CloseDialog) />
    })
}
