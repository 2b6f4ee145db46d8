use leptos::prelude::*;

#[component]
pub fn Switch(
    label: String,
    #[prop(into)] on: Signal<bool>,
    on_change: impl Fn(bool) + 'static,
) -> impl IntoView {
    view! {
        <label class="switch">
            <span>{label}</span>
            <input
                type="checkbox"
                prop:checked=on
                on:change:target=move |event| on_change(event.target().checked())
            />
        </label>
    }
}
