//! One native `<dialog>`, which traps the focus and returns it on closing.

mod backup;
mod custom_board;
mod games;
mod gomoku_rules;
mod how_to_play;
mod keys;
mod language;
mod past_games;
mod settings;
mod sheet;
mod text;

pub use settings::SettingSwitch;

use super::store::use_store;
use crate::browser::dom;
use leptos::{html, prelude::*};
use noughts_state::Action;
use sheet::Sheet;

#[component]
pub fn Dialogs() -> impl IntoView {
    let store = use_store();
    let shown = store.memo(|state| state.dialog());
    let element = NodeRef::<html::Dialog>::new();
    Effect::new(move || {
        let Some(element) = element.get() else { return };
        if shown.get().is_none() {
            element.close();
        } else if element.open() || element.show_modal().is_ok() {
            // The new contents are drawn by then.
            queue_microtask(|| dom::focus_first(&["dialog [data-first-focus]", "dialog h2"]));
        }
    });

    // A drag that starts inside and ends on the backdrop is no request to close.
    let pressed_backdrop = StoredValue::new(false);
    let is_backdrop = |event: &web_sys::Event| event.target() == event.current_target();
    view! {
        <dialog
            node_ref=element
            aria-labelledby="dialog-title"
            on:cancel=move |event: web_sys::Event| {
                if is_backdrop(&event) {
                    event.prevent_default();
                    store.send(if event.cancelable() { Action::Back } else { Action::CloseDialog });
                }
            }
            on:pointerdown=move |event| pressed_backdrop.set_value(is_backdrop(&event))
            on:click=move |event| {
                if pressed_backdrop.get_value() && is_backdrop(&event) {
                    store.send(Action::CloseDialog);
                }
            }
        >
            <Show when=move || shown.get().is_some()>
                <For each=move || shown.get() key=|dialog| *dialog let:dialog>
                    <Sheet dialog />
                </For>
            </Show>
        </dialog>
    }
}
