//! Files going to and from the player's device.

use gloo_file::{
    Blob, File, ObjectUrl,
    futures::{read_as_bytes, read_as_text},
};
use js_sys::Promise;
use leptos::prelude::{document, set_timeout};
use noughts_formats::declared_encoding;
use std::time::Duration;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{FileReader, HtmlAnchorElement, HtmlInputElement};

pub fn download(name: &str, media_type: &str, text: &str) {
    let Ok(link) = document().create_element("a") else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    let address = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    link.set_href(&address);
    link.set_download(name);
    link.click();
    // Safari reads the address only after it has asked the player.
    set_timeout(move || drop(address), Duration::from_secs(600));
}

/// Takes the file chosen in `input`, and clears it so that the same one can be chosen again.
pub fn take_chosen(input: &HtmlInputElement) -> Option<File> {
    let file = input.files()?.get(0)?;
    input.set_value("");
    Some(file.into())
}

pub async fn text_of(file: &File) -> Option<String> {
    read_as_text(file).await.ok()
}

/// The same for a game record, which may name its own encoding.
pub async fn text_of_record(file: &File) -> Option<String> {
    let bytes = read_as_bytes(file).await.ok()?;
    let reader = FileReader::new().ok()?;
    let read = Promise::new(&mut |done, _| reader.set_onloadend(Some(&done)));
    let encoding = declared_encoding(&bytes).unwrap_or("utf-8");
    reader.read_as_text_with_label(file.as_ref(), encoding).ok()?;
    JsFuture::from(read).await.ok()?;
    reader.result().ok()?.as_string()
}
