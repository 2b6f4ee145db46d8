use crate::ui::{
    drawing::Picture,
    store::use_store,
    widgets::Button,
    words::{t, write},
};
use leptos::prelude::*;
use noughts_rules::Ruleset;
use noughts_state::Action;
use noughts_state::games::finished_example;
use noughts_state::screens::play::PlayAction;
use noughts_state::view::Glyph;
use noughts_state::words::games;

/// One picture and two sentences.
#[component]
pub fn HowToPlay(ruleset: Ruleset) -> impl IntoView {
    let store = use_store();
    let stones = store.peek(|state| state.library().settings().shows_stones(ruleset));
    // Someone who checks the rules in the middle of a game goes back to it.
    let is_under_way = store.peek(|state| {
        state.game().ruleset() == ruleset && state.game().position().outcome().is_none()
    });
    let play =
        if is_under_way { Action::CloseDialog } else { PlayAction::ChangeBoard(ruleset).into() };
    view! {
        <div class="how-to-play">
            <div class="preview">
                <Picture game=finished_example(ruleset) stones close_up=true />
            </div>
            <div class="stack">
                <h3>{write(&games::name(ruleset))}</h3>
                <p>{write(&games::rules(ruleset, stones))}</p>
                <Button
                    class="primary"
                    icon=Glyph::Play
                    label=t!("play")
                    on_press=store.sender(play)
                />
            </div>
        </div>
    }
}
