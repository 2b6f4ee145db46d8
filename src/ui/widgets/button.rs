use crate::ui::drawing::{Icon, PlayerFace};
use leptos::prelude::*;
use noughts_state::{Avatar, view::Glyph};

/// With the class `icon-only`, the label is for screen readers alone.
#[component]
pub fn Button(
    label: String,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] icon: Option<Glyph>,
    /// They take the place of the icon.
    #[prop(optional)]
    faces: Vec<Avatar>,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    // Disabling the focused button would drop the focus, so that one only says that it is disabled.
    let (focused, set_focused) = signal(false);
    let icon = icon.filter(|_| faces.is_empty()).map(|glyph| view! { <Icon glyph /> });
    view! {
        <button
            type="button"
            class=format!("button {class}")
            disabled=move || disabled.get() && !focused.get()
            aria-disabled=move || disabled.get().then_some("true")
            on:focus=move |_| set_focused.set(true)
            on:blur=move |_| set_focused.set(false)
            on:click=move |_| {
                if !disabled.get_untracked() {
                    on_press.run(());
                }
            }
        >
            {icon}
            {faces.into_iter().map(|avatar| view! { <PlayerFace avatar /> }).collect_view()}
            <span class="label">{label}</span>
        </button>
    }
}
