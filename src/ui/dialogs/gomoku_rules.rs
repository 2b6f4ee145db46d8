use crate::ui::{
    drawing::Glyph,
    store::use_store,
    widgets::{Button, Choice, Switch},
    words::{games, t},
};
use leptos::prelude::*;
use noughts::{
    Variant,
    state::{Action, Settings},
};

/// What the Gomoku card starts.
#[component]
pub fn GomokuRules() -> impl IntoView {
    let store = use_store();
    let now = move || store.peek(|state| state.settings);
    let rules = [Variant::Free, Variant::Exact, Variant::Renju];
    view! {
        <Choice
            label=t!("gomoku-rule")
            options=rules.map(|rule| (rule, games::gomoku_rule(rule))).to_vec()
            chosen=store.memo(|state| state.settings.gomoku)
            on_choose=move |gomoku| store.send(Action::Configure(Settings { gomoku, ..now() }))
        />
        <p class="aside gomoku-rule">
            {store.memo(|state| games::rules(state.settings.gomoku(), state.settings.stones))}
        </p>
        <div class="switches">
            <Switch
                label=t!("swap2")
                on=store.memo(|state| state.settings.swap2)
                on_change=move |swap2| store.send(Action::Configure(Settings { swap2, ..now() }))
            />
        </div>
        <p class="aside">{t!("swap2-help")}</p>
        <Button
            class="primary"
            icon=Glyph::Play
            label=t!("play")
            on_press=move || store.send(Action::ChangeBoard(now().gomoku()))
        />
    }
}
