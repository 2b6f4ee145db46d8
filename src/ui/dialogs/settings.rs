use super::backup::Backup;
use crate::ui::{
    store::use_store,
    widgets::{Choice, Switch},
    words::t,
};
use leptos::prelude::*;
use noughts_rules::KeyOrder;
use noughts_state::Theme;
use noughts_state::say;

#[component]
pub fn SettingsForm() -> impl IntoView {
    let store = use_store();
    view! {
        <div class="settings">
            <div class="switches">
                <Switch
                    label=t!("sounds")
                    on=store.memo(|state| state.library().settings().sound)
                    on_change=move |sound| store.configure(|settings| settings.sound = sound)
                />
                <Switch
                    label=t!("table-mode")
                    on=store.memo(|state| state.library().settings().table)
                    on_change=move |table| store.configure(|settings| settings.table = table)
                />
                <Switch
                    label=t!("show-stones")
                    on=store.memo(|state| state.library().settings().stones)
                    on_change=move |stones| store.configure(|settings| settings.stones = stones)
                />
                <Switch
                    label=t!("show-numbers")
                    on=store.memo(|state| state.library().settings().numbers)
                    on_change=move |numbers| store.configure(|settings| settings.numbers = numbers)
                />
                <Switch
                    label=t!("show-values")
                    on=store.memo(|state| state.library().settings().values)
                    on_change=move |values| store.configure(|settings| settings.values = values)
                />
            </div>
            <div class="stack">
                <Choice
                    label=t!("theme")
                    options=vec![
                        (Theme::System, say!("theme-system")),
                        (Theme::Light, say!("theme-light")),
                        (Theme::Dark, say!("theme-dark")),
                    ]
                    chosen=store.memo(|state| state.library().settings().theme)
                    on_choose=move |theme| store.configure(|settings| settings.theme = theme)
                />
                <Choice
                    label=t!("digit-keys")
                    options=vec![
                        (Some(KeyOrder::Numpad), say!("digit-keys-numpad")),
                        (Some(KeyOrder::Reading), say!("digit-keys-reading")),
                        (None, say!("digit-keys-off")),
                    ]
                    chosen=store.memo(|state| state.library().settings().keys)
                    on_choose=move |keys| store.configure(|settings| settings.keys = keys)
                />
                <p class="aside">{t!("keys-help")}</p>
            </div>
            <Backup />
        </div>
    }
}
