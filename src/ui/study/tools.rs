use crate::ui::{store::use_store, widgets::Button, words::t};
use leptos::prelude::*;
use noughts_state::{Action, Dialog, view::Glyph};

/// Under a study's board, in place of the tools of a game.
#[component]
pub fn StudyTools() -> impl IntoView {
    let store = use_store();
    let shown = store.view_memo(|view| view.board.game.moves().len());
    let at_start = Signal::derive(move || shown.get() == 0);
    let at_end = store.view_memo(|view| view.board.game.moves() == view.board.game.history());
    let go =
        move |to: fn(usize) -> usize| move || store.send(Action::Step(to(shown.get_untracked())));
    view! {
        <Button class="icon-only" icon=Glyph::First label=t!("first-move") disabled=at_start on_press=go(|_| 0) />
        <Button class="icon-only" icon=Glyph::Left label=t!("previous-move") disabled=at_start on_press=go(|shown| shown - 1) />
        <Button class="icon-only" icon=Glyph::Right label=t!("next-move") disabled=at_end on_press=go(|shown| shown + 1) />
        <Button class="icon-only" icon=Glyph::Last label=t!("last-move") disabled=at_end on_press=go(|_| usize::MAX) />
        <Button icon=Glyph::Download label=t!("file") on_press=store.sender(Action::Show(Dialog::Files)) />
    }
}
