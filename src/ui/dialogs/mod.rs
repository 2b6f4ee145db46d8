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
    node::{Node, dynamic, effect, element, fixed, live},
    store::Store,
    widgets::icon_button,
};
use crate::browser;
use leptos::prelude::*;
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlDialogElement, MouseEvent};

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

    fn body(self, store: Store) -> Vec<Node> {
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
    effect(Box::new(move || {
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
    }));
    // A drag that starts inside and ends on the backdrop is no request to close.
    let pressed_backdrop = Rc::new(Cell::new(false));
    let pressed = pressed_backdrop.clone();
    let on_backdrop = |event: &Event| browser::target_within(event, ".sheet").is_none();
    let click = move |event: Event| {
        // The second click of a double click on the opening button lands here too.
        if pressed_backdrop.get()
            && event.unchecked_ref::<MouseEvent>().detail() == 1
            && on_backdrop(&event)
        {
            store.close();
        }
    };
    let contents = move || {
        store.dialog.get().map(|dialog| untrack(|| sheet(store, dialog))).into_iter().collect()
    };
    element("dialog")
        .set("aria-labelledby", "dialog-title")
        .on("cancel", Box::new(move |_| store.close()))
        .on("pointerdown", Box::new(move |event| pressed.set(on_backdrop(&event))))
        .on("click", Box::new(click))
        .child(dynamic(live(contents)))
        .view()
}

fn native_dialog() -> Option<HtmlDialogElement> {
    browser::find("dialog")?.dyn_into().ok()
}

fn sheet(store: Store, dialog: Dialog) -> Node {
    let heading = element("div.sheet-head")
        .child(fixed("h2", dialog.title()).set("id", "dialog-title").set("tabindex", "-1"))
        .child(icon_button(Icon::Close, "Close", Box::new(move || store.close())));
    element("div.sheet")
        .child(heading)
        .child(element("div.sheet-body").children(dialog.body(store)))
}
