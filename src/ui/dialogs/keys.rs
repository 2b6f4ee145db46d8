use crate::ui::{store::use_store, widgets::Choice, words::t};
use leptos::prelude::*;
use noughts_rules::KeyOrder;
use noughts_state::say;

/// What `?` opens.
#[component]
pub fn KeyList() -> impl IntoView {
    let keys = [
        ("← ↑ ↓ →", t!("key-arrows")),
        ("↵", t!("key-enter")),
        ("1–9", t!("key-digits")),
        ("L", t!("key-last")),
        ("R", t!("key-row")),
        ("C", t!("key-column")),
        ("B", t!("key-board")),
        ("P", t!("key-position")),
        ("H", t!("hint")),
        ("U", t!("undo")),
        ("?", t!("key-list")),
    ];
    let entry = |(key, meaning): (&'static str, String)| {
        view! { <dt><kbd dir="ltr">{key}</kbd></dt> <dd>{meaning}</dd> }
    };
    view! {
        <dl class="key-list">{keys.map(entry)}</dl>
        <DigitKeys />
        <p class="aside">{t!("keys-help")}</p>
    }
}

#[component]
pub fn DigitKeys() -> impl IntoView {
    let store = use_store();
    view! {
        <Choice
            label=t!("digit-keys")
            options=vec![
                (Some(KeyOrder::Numpad), say!("digit-keys-numpad")),
                (Some(KeyOrder::Reading), say!("digit-keys-reading")),
                (None, say!("digit-keys-off")),
            ]
            chosen=store.memo(|state| state.library().settings().keys)
            on_choose=move |keys| store.configure(|settings| settings.keys = keys)
        />
    }
}
