use super::Button;
use crate::browser::files;
use gloo_file::File;
use leptos::{html, prelude::*};
use noughts_state::view::Glyph;

/// A button that opens the device's file picker.
#[component]
pub fn FileButton(
    label: String,
    on_choose: impl Fn(File) + 'static,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    let picker = NodeRef::<html::Input>::new();
    view! {
        <Button
            icon=Glyph::Upload
            label
            disabled
            on_press=move || picker.get_untracked().iter().for_each(|picker| picker.click())
        />
        <input
            type="file"
            hidden
            node_ref=picker
            on:change:target=move |event| {
                files::take_chosen(&event.target()).into_iter().for_each(&on_choose)
            }
        />
    }
}
