//! One native `<dialog>`, which traps the focus and returns it on closing, and its contents.

mod boards;
mod finish;
mod help;
mod menu;
mod past_games;
mod players;
mod puzzles;
mod settings;
mod sharing;

pub use sharing::share_game;

use super::{
    board::TAB_STOP,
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
    Menu,
    Help,
    PastGames,
    Paste,
    Puzzles,
    Link,
}

impl Dialog {
    fn title(self) -> &'static str {
        match self {
            Self::Settings => "Settings",
            Self::Players => "Players",
            Self::Finish => "Thanks for playing!",
            Self::Menu => "Menu",
            Self::Help => "Help",
            Self::Puzzles => "Puzzles",
            Self::PastGames => "Past games",
            Self::Paste => "Paste a game",
            Self::Link => "Link to this game",
        }
    }

    fn body(self, store: Store) -> Vec<AnyView> {
        match self {
            Self::Settings => settings::body(store),
            Self::Players => players::body(store),
            Self::Finish => finish::body(store),
            Self::Menu => menu::body(store),
            Self::Help => help::body(store),
            Self::Puzzles => puzzles::body(store),
            Self::PastGames => past_games::body(store),
            Self::Paste => sharing::paste_body(store),
            Self::Link => sharing::link_body(store),
        }
    }
}

#[component]
pub fn Dialogs() -> impl IntoView {
    let store = Store::get();
    Effect::new(move || {
        let open = store.dialog.get().is_some();
        let Some(dialog) = native_dialog() else { return };
        if !open {
            if dialog.open() {
                browser::keep_focus(TAB_STOP);
            }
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
    let (title, body) = (dialog.title(), dialog.body(store));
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
