use super::{backup::Backup, keys::DigitKeys};
use crate::ui::{
    effects::Voice,
    store::use_store,
    widgets::{Button, Choice, Switch},
    words::t,
};
use leptos::prelude::*;
use noughts_state::{Action, Dialog, Settings, State, Theme, say, view::Glyph};

/// Only what applies to this device, and to the game on the board.
#[component]
pub fn SettingsForm() -> impl IntoView {
    let (store, voice) = (use_store(), expect_context::<Voice>());
    let suits_stones = store.memo(|state| Settings::suits_stones(state.game().ruleset()));
    let has_stones = store.view_memo(|view| view.board.stones);
    let has_players = store.view_memo(|view| view.cards.is_some());
    let allows_values = store.memo(State::allows_values);
    let has_digits = store.peek(|state| {
        let position = state.game().position();
        position.keypad().is_some() || !position.small_boards().is_empty()
    });
    view! {
        <div class="settings">
            <div class="switches">
                <SettingSwitch label=t!("sounds") field=|settings| &mut settings.sound />
                <Show when=move || voice.is_present()>
                    <SettingSwitch label=t!("read-aloud") field=|settings| &mut settings.read_aloud />
                </Show>
                <Show when=move || suits_stones.get()>
                    <SettingSwitch label=t!("show-stones") field=|settings| &mut settings.stones />
                </Show>
                <Show when=move || has_stones.get()>
                    <SettingSwitch label=t!("show-numbers") field=|settings| &mut settings.numbers />
                </Show>
                <Show when=move || has_players.get() && !has_stones.get()>
                    <SettingSwitch label=t!("animal-marks") field=|settings| &mut settings.animals />
                </Show>
                <Show when=move || allows_values.get()>
                    <SettingSwitch label=t!("show-values") field=|settings| &mut settings.values />
                </Show>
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
                // The stylesheet hides this on a device that has only a touch screen.
                <div class="stack for-keyboards">
                    {has_digits.then(|| view! { <DigitKeys /> })}
                    <Button icon=Glyph::Keyboard label=t!("keys") on_press=store.sender(Action::Show(Dialog::Keys)) />
                </div>
            </div>
            <Backup />
        </div>
    }
}

/// A switch for one of the settings, wherever that belongs.
#[component]
pub fn SettingSwitch(label: String, field: fn(&mut Settings) -> &mut bool) -> impl IntoView {
    let store = use_store();
    view! {
        <Switch
            label
            on=store.memo(move |state| *field(&mut state.library().settings()))
            on_change=move |is_on| store.configure(|settings| *field(settings) = is_on)
        />
    }
}
