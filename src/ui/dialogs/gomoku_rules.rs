use super::SettingSwitch;
use crate::ui::{
    store::use_store,
    widgets::{Button, Choice},
    words::{t, write},
};
use leptos::prelude::*;
use noughts_state::screens::play::PlayAction;
use noughts_state::view::Glyph;
use noughts_state::words::games;

/// What the Gomoku card starts.
#[component]
pub fn GomokuRules() -> impl IntoView {
    let store = use_store();
    let play = move || {
        store.send(PlayAction::ChangeBoard(store.peek(|state| state.library().settings().gomoku())))
    };
    view! {
        <Choice
            label=t!("gomoku-rule")
            options=games::gomoku_rules()
            chosen=store.memo(|state| state.library().settings().gomoku)
            on_choose=move |gomoku| store.configure(|settings| settings.gomoku = gomoku)
        />
        <p class="aside gomoku-rule">
            {store.memo(|state| write(&games::rules(state.library().settings().gomoku(), state.library().settings().stones)))}
        </p>
        <div class="switches">
            <SettingSwitch label=t!("swap2") field=|settings| &mut settings.swap2 />
        </div>
        <p class="aside">{t!("swap2-help")}</p>
        <Button class="primary" icon=Glyph::Play label=t!("play") on_press=play />
    }
}
