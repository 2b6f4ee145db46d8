use crate::ui::{
    drawing::{Glyph, Picture},
    games::finished_example,
    store::use_store,
    widgets::Button,
    words::{games, t},
};
use leptos::prelude::*;
use noughts_rules::Ruleset;
use noughts_state::Action;

/// One picture and two sentences.
#[component]
pub fn HowToPlay(ruleset: Ruleset) -> impl IntoView {
    let store = use_store();
    let stones = store.peek(|state| state.settings.shows_stones(ruleset));
    // Someone who checks the rules in the middle of a game goes back to it.
    let is_under_way =
        store.peek(|state| state.game().ruleset() == ruleset && state.turn().is_some());
    let play = if is_under_way { Action::CloseDialog } else { Action::ChangeBoard(ruleset) };
    view! {
        <div class="how-to-play">
            <div class="preview">
                <Picture game=finished_example(ruleset) stones close_up=true />
            </div>
            <div class="stack">
                <h3>{games::name(ruleset)}</h3>
                <p>{games::rules(ruleset, stones)}</p>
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
