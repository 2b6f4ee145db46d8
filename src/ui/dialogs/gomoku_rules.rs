use crate::ui::{
    drawing::Glyph,
    store::use_store,
    widgets::{Button, Choice, Switch},
    words::{games, t},
};
use leptos::prelude::*;
use noughts_state::Action;

/// What the Gomoku card starts.
#[component]
pub fn GomokuRules() -> impl IntoView {
    let store = use_store();
    let play = move || store.send(Action::ChangeBoard(store.peek(|state| state.settings.gomoku())));
    view! {
        <Choice
            label=t!("gomoku-rule")
            options=games::gomoku_rules()
            chosen=store.memo(|state| state.settings.gomoku)
            on_choose=move |gomoku| store.configure(|settings| settings.gomoku = gomoku)
        />
        <p class="aside gomoku-rule">
            {store.memo(|state| games::rules(state.settings.gomoku(), state.settings.stones))}
        </p>
        <div class="switches">
            <Switch
                label=t!("swap2")
                on=store.memo(|state| state.settings.swap2)
                on_change=move |swap2| store.configure(|settings| settings.swap2 = swap2)
            />
        </div>
        <p class="aside">{t!("swap2-help")}</p>
        <Button class="primary" icon=Glyph::Play label=t!("play") on_press=play />
    }
}
