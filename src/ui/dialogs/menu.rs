use super::Dialog;
use crate::ui::{store::Store, widgets::button};
use leptos::prelude::*;

pub fn body(store: Store) -> Vec<AnyView> {
    let entries = [Dialog::Help, Dialog::PastGames, Dialog::Paste];
    entries
        .map(|dialog| button(dialog.title(), move || store.open(dialog)).class("entry").view())
        .into()
}
