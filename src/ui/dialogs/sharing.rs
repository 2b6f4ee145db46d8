//! Games going out as links, and coming in as pasted text.

use super::Dialog;
use crate::{
    browser::{
        link,
        share::{Shared, share},
    },
    ui::{
        store::Store,
        widgets::{element, fixed, form, problem},
    },
};
use leptos::{prelude::*, task::spawn_local};
use noughts::{
    rules::MAX_TEXT_BYTES,
    state::{Action, Notice},
};

pub fn share_game(store: Store) {
    let address = link::address_of(&store.peek().link_text());
    spawn_local(async move {
        match share(&address).await {
            Shared::Offered => {}
            Shared::Copied => store.send(Action::Notify(Notice::Copied)),
            Shared::Unavailable => store.open(Dialog::Link),
        }
    });
}

pub fn link_body(store: Store) -> Vec<AnyView> {
    let address = link::address_of(&store.peek().link_text());
    let select_all =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlTextAreaElement>(&event).select();
    let field = view! { <textarea readonly rows="3" on:focus=select_all>{address}</textarea> };
    vec![element(
        "label",
        "stack",
        vec![fixed("span", "", "Copy this link, and send it to a friend"), field.into_any()],
    )]
}

pub fn paste_body(store: Store) -> Vec<AnyView> {
    let text = StoredValue::new(String::new());
    let refusal = RwSignal::new(None);
    let open = move || {
        let board = store.peek().game().ruleset();
        match Action::opening(&text.read_value(), board) {
            // Unknown keys are ignored, so almost any text reads as an empty board.
            Ok(Action::Open(link))
                if link.game.moves().is_empty()
                    && !text.read_value().contains(|c: char| c.is_ascii_digit()) =>
            {
                refusal.set(Some("There is no game in that. Paste a link or some moves.".into()));
            }
            Ok(action) => store.close_and_send(action),
            Err(cause) => refusal.set(Some(format!("That could not be opened: {cause}."))),
        }
    };
    let edit = move |event| {
        text.set_value(event_target::<web_sys::HtmlTextAreaElement>(&event).value());
        if text.read_value().len() > MAX_TEXT_BYTES { open() } else { refusal.set(None) }
    };
    let field =
        view! { <textarea rows="4" autocapitalize="none" spellcheck="false" on:input=edit /> };
    let fields = vec![
        element(
            "label",
            "stack",
            vec![fixed("span", "", "A link or a list of moves"), field.into_any()],
        ),
        fixed(
            "p",
            "aside",
            "Moves go on this board unless a size comes first, as in “15×15: h8 i9 h9”.",
        ),
        problem(refusal),
    ];
    vec![form(fields, "Open", Box::new(open))]
}
