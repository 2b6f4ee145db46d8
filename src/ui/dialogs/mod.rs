//! One native `<dialog>`, which traps the focus and returns it on closing, and its contents.

mod boards;
mod finish;
mod players;
mod settings;

use super::{
    icons::Icon,
    store::Store,
    widgets::{button, dynamic, element},
};
use crate::browser;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlDialogElement;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Settings,
    Players,
    Finish,
}

#[component]
pub fn Dialogs() -> impl IntoView {
    let store = Store::get();
    Effect::new(move || {
        let open = store.dialog.get().is_some();
        let Some(dialog) = native_dialog() else { return };
        if !open {
            dialog.close();
        } else if dialog.open() || dialog.show_modal().is_ok() {
            browser::focus("dialog h2");
        }
    });
    // A drag that starts inside and ends on the backdrop is no request to close.
    let pressed_backdrop = StoredValue::new(false);
    let on_backdrop = |event: &web_sys::Event| browser::target_within(event, ".sheet").is_none();
    view! {
        <dialog
            aria-labelledby="dialog-title"
            on:cancel=move |_: web_sys::Event| store.close()
            on:pointerdown=move |event| pressed_backdrop.set_value(on_backdrop(&event))
            on:click=move |event| {
                // The second click of a double click on the opening button lands here too.
                if pressed_backdrop.get_value() && event.detail() == 1 && on_backdrop(&event) {
                    store.close();
                }
            }
        >
            {dynamic(move || store.dialog.get().map(|dialog| untrack(|| sheet(store, dialog))).into_iter().collect())}
        </dialog>
    }
}

fn native_dialog() -> Option<HtmlDialogElement> {
    browser::find("dialog")?.dyn_into().ok()
}

fn sheet(store: Store, dialog: Dialog) -> AnyView {
    let (title, body) = match dialog {
        Dialog::Settings => ("Settings", settings::body(store)),
        Dialog::Players => ("Players", players::body(store)),
        Dialog::Finish => ("Thanks for playing!", finish::body(store)),
    };
    let heading = vec![
        view! { <h2 id="dialog-title" tabindex="-1">{title}</h2> }.into_any(),
        button("Close", move || store.close()).icon(Icon::Close).class("icon-only").view(),
    ];
    element(
        "div",
        "sheet",
        vec![element("div", "sheet-head", heading), element("div", "sheet-body", body)],
    )
}
