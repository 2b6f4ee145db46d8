use super::Button;
use crate::ui::words::t;
use leptos::prelude::*;
use noughts_rules::text;
use noughts_state::view::Glyph;
use std::ops::RangeInclusive;

/// A number that is typed, or stepped within `range`.
#[component]
pub fn Stepper(
    label: String,
    text: RwSignal<String>,
    range: RangeInclusive<usize>,
) -> impl IntoView {
    let (least, most) = range.into_inner();
    let number = move || text::number(&text.read()).unwrap_or(least);
    let set = move |number: usize| text.set(number.clamp(least, most).to_string());
    view! {
        <div class="stepper">
            <label>
                <span>{label.clone()}</span>
                <input type="text" inputmode="numeric" autocomplete="off" bind:value=text />
            </label>
            <Button
                class="icon-only less"
                icon=Glyph::Minus
                label=t!("less", what = label.as_str())
                disabled=Signal::derive(move || number() <= least)
                on_press=move || set(number() - 1)
            />
            <Button
                class="icon-only more"
                icon=Glyph::Plus
                label=t!("more", what = label.as_str())
                disabled=Signal::derive(move || number() >= most)
                on_press=move || set(number() + 1)
            />
        </div>
    }
}
