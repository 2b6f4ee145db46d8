//! The half of languages that assets/boot.js holds, because it is needed before this code runs.

use noughts_state::Language;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = noughtsLanguages, js_name = closest)]
    fn closest_tag() -> String;

    /// The text of a catalogue that has arrived.
    #[wasm_bindgen(js_namespace = noughtsLanguages)]
    pub fn catalogue(tag: &str) -> Option<String>;

    /// Fetches a catalogue, and stores it for offline play. It ends quietly if that fails or
    /// takes too long.
    #[wasm_bindgen(js_namespace = noughtsLanguages)]
    pub async fn load(tag: &str);

    /// Ends when a catalogue has arrived, however late, and so perhaps never.
    #[wasm_bindgen(js_namespace = noughtsLanguages)]
    pub async fn arrival(tag: &str);

    /// Sets the document's language, direction and title.
    #[wasm_bindgen(js_namespace = noughtsLanguages)]
    pub fn show(tag: &str);

    /// One of the `start-` sentences, which are at hand in every language.
    #[wasm_bindgen(js_namespace = noughtsLanguages)]
    pub fn sentence(tag: &str, id: &str) -> String;
}

/// The closest to those that the browser asks for.
pub fn closest() -> Language {
    Language::from_tag(&closest_tag()).unwrap_or(Language::ENGLISH)
}
