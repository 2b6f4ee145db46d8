//! The page.

mod browser;
mod ui;

use leptos::prelude::*;
use ui::App;

fn main() {
    console_error_panic_hook::set_once();
    // Saves are read asynchronously, and the empty grid of index.html shows until then.
    wasm_bindgen_futures::spawn_local(async {
        let saved = ui::load().await;
        mount_to_body(|| view! { <App saved /> });
        if let Some(shell) = document().get_element_by_id("shell") {
            shell.remove();
        }
    });
}
