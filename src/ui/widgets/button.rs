use crate::ui::drawing::Icon;
use leptos::prelude::*;
use noughts_state::view::Glyph;

/// With the class `icon-only`, the label is for screen readers alone.
#[component]
pub fn Button(
    label: String,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] icon: Option<Glyph>,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    // Disabling the focused button would drop the focus, so that one only says that it is disabled.
    let (focused, set_focused) = signal(false);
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
            {icon.map(|glyph| view! { <Icon glyph /> })}
            <span class="label">{label}</span>
        </button>
    }
}
