use crate::ui::store::Store;
use leptos::prelude::*;
use noughts_state::Theme;

pub fn follow(store: Store) {
    let theme = store.memo(|state| state.library().settings().theme);
    Effect::new(move || {
        let class = match theme.get() {
            Theme::System => "",
            Theme::Light => "light",
            Theme::Dark => "dark",
        };
        if let Some(root) = document().document_element() {
            root.set_class_name(class);
        }
    });
}
