use super::Dialog;
use crate::ui::{store::Store, widgets::button};
use leptos::prelude::*;
use noughts::state::Action;

pub fn body(store: Store) -> Vec<AnyView> {
    let entries = [Dialog::Help, Dialog::Puzzles, Dialog::PastGames, Dialog::Paste];
    let mut buttons =
        Vec::from(entries.map(|dialog| button(dialog.title(), move || store.open(dialog))));
    // A finished game has its own button under the board.
    if store.peek().can_review() && store.peek().round().outcome().is_none() {
        buttons
            .push(button("Review the game so far", move || store.close_and_send(Action::Review)));
    }
    buttons.into_iter().map(|button| button.class("entry").view()).collect()
}
