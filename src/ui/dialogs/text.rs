//! Games as text: pasted in, or shown for copying.

use crate::ui::{
    effects::{Message, open_draft},
    store::use_store,
    words::{t, write},
};
use leptos::prelude::*;
use noughts_state::{Action, State};

#[component]
pub fn Paste() -> impl IntoView {
    let store = use_store();
    view! {
        <form
            class="stack"
            on:submit=move |event| {
                event.prevent_default();
                open_draft(store);
            }
        >
            <label class="field">
                <span>{t!("paste-label")}</span>
                <textarea
                    rows="4"
                    dir="ltr"
                    autocapitalize="none"
                    spellcheck="false"
                    prop:value=store.peek(|state| state.draft().to_owned())
                    on:input:target=move |event| {
                        store.send(Action::EditDraft(event.target().value()))
                    }
                ></textarea>
            </label>
            <p class="aside">{t!("paste-help")}</p>
            <button type="submit" class="button primary">
                {t!("open")}
            </button>
        </form>
    }
}

#[component]
pub fn LinkText(message: fn(&State) -> Message) -> impl IntoView {
    let store = use_store();
    view! {
        <label class="field">
            <span>{t!("copy-this-link")}</span>
            <textarea
                rows="4"
                dir="ltr"
                readonly
                prop:value=store.memo(move |state| message(state).text())
                on:focus:target=|event| event.target().select()
            ></textarea>
        </label>
        <p class="aside">{store.view_memo(|view| write(&view.status.remark))}</p>
    }
}
