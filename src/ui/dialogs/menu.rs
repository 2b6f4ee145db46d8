use super::Dialog;
use crate::ui::{
    node::Node,
    store::Store,
    widgets::{button, dialog_button},
};
use noughts::state::Action;

pub fn body(store: Store) -> Vec<Node> {
    let entry = |&dialog: &Dialog| {
        button("button.entry", None, dialog.title(), Box::new(move || store.open(dialog)))
    };
    let mut entries: Vec<Node> = [Dialog::Help, Dialog::Puzzles, Dialog::PastGames, Dialog::Paste]
        .iter()
        .map(entry)
        .collect();
    // A finished game has its own button under the board.
    if store.peek().can_review() && store.peek().round().outcome().is_none() {
        entries.push(dialog_button(
            store,
            "button.entry",
            "Review the game so far",
            Action::Review,
        ));
    }
    entries
}
