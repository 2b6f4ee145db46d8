//! Games going out as links, and coming in as pasted text.

use super::Dialog;
use crate::{
    browser::{
        link,
        share::{Shared, share},
    },
    ui::{
        node::{Node, element, fixed},
        store::Store,
        widgets::{form, problem},
    },
};
use leptos::{prelude::*, task::spawn_local};
use noughts::{
    rules::{MAX_TEXT_BYTES, link_value},
    state::{Action, Notice},
};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlTextAreaElement};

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

pub fn link_body(store: Store) -> Vec<Node> {
    let address = link::address_of(&store.peek().link_text());
    let select_all = |event: Event| {
        event
            .target()
            .iter()
            .for_each(|field| field.unchecked_ref::<HtmlTextAreaElement>().select())
    };
    let field = fixed("textarea", &address)
        .set("readonly", "")
        .set("rows", "3")
        .on("focus", Box::new(select_all));
    vec![
        element("label.stack")
            .child(fixed("span", "Copy this link, and send it to a friend"))
            .child(field),
    ]
}

pub fn paste_body(store: Store) -> Vec<Node> {
    let text = StoredValue::new(String::new());
    let refusal = RwSignal::new(None);
    let open = move || {
        let board = store.peek().game().ruleset();
        match Action::opening(&text.read_value(), board) {
            // Unknown keys are ignored, so almost any text reads as an empty board.
            Ok(Action::Open(link))
                if link.game.moves().is_empty()
                    && link_value(&text.read_value(), "board") == Ok(None) =>
            {
                refusal.set(Some("There is no game in that. Paste a link or some moves.".into()));
            }
            Ok(action) => store.close_and_send(action),
            Err(cause) => refusal.set(Some(format!("That could not be opened: {cause}."))),
        }
    };
    let edit = move |typed: String| {
        text.set_value(typed);
        if text.read_value().len() > MAX_TEXT_BYTES {
            open()
        } else {
            refusal.set(None)
        }
        None
    };
    let field = element("textarea")
        .set("rows", "4")
        .set("autocapitalize", "none")
        .set("spellcheck", "false")
        .on_edit(Box::new(edit));
    let fields = vec![
        element("label.stack").child(fixed("span", "A link or a list of moves")).child(field),
        fixed(
            "p.aside",
            "Moves go on this board unless a size comes first, as in “15×15: h8 i9 h9”.",
        ),
        problem(refusal),
    ];
    vec![form(fields, "Open", Box::new(open))]
}
