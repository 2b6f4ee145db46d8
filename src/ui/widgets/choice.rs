use crate::ui::words::write;
use leptos::prelude::*;
use noughts_state::words::Text;

/// Radio buttons, drawn as one bar.
#[component]
pub fn Choice<T>(
    label: String,
    options: Vec<(T, Text)>,
    #[prop(into)] chosen: Signal<T>,
    on_choose: impl Fn(T) + Copy + 'static,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    // The browser moves the dot itself, so it is put back if the choice is refused.
    let tried = Trigger::new();
    let option = |(value, words): (T, Text)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=label.clone()
                    prop:checked=move || {
                        tried.track();
                        chosen.get() == value
                    }
                    on:change=move |_| {
                        on_choose(value);
                        tried.notify();
                    }
                />
                <span>{write(&words)}</span>
            </label>
        }
    };
    let options = options.into_iter().map(option).collect_view();
    view! {
        <fieldset class="choice">
            <legend>{label}</legend>
            <div class="segments">{options}</div>
        </fieldset>
    }
}
