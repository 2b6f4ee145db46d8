//! Files going to and from the player's device.

use gloo_file::{Blob, File, ObjectUrl, futures::read_as_bytes};
use js_sys::Array;
use leptos::prelude::{document, set_timeout};
use noughts_state::saving::BackupReader;
use std::time::Duration;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    BlobPropertyBag, HtmlAnchorElement, HtmlInputElement, TextDecodeOptions, TextDecoder,
};

/// Saves the parts as one file. The browser holds them, and moves large ones to its disk.
pub fn download(name: &str, media_type: &str, parts: &[Blob]) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts: Array = parts.iter().map(AsRef::<JsValue>::as_ref).collect();
    let file = web_sys::Blob::new_with_blob_sequence_and_options(&parts, &options);
    let (Ok(file), Ok(link)) = (file, document().create_element("a")) else { return };
    let (address, link) = (ObjectUrl::from(file), link.unchecked_into::<HtmlAnchorElement>());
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

/// Reads a text file a megabyte at a time, so that it need not fit in memory.
pub struct ChunkedFile {
    file: Blob,
    bytes_read: u64,
    decoder: Option<TextDecoder>,
}

impl ChunkedFile {
    pub fn of(file: &File) -> Self {
        Self { file: Blob::clone(file), bytes_read: 0, decoder: None }
    }
}

impl BackupReader for ChunkedFile {
    async fn next_piece(&mut self) -> Option<String> {
        let end = self.file.size().min(self.bytes_read + (1 << 20));
        let piece = self.file.slice(std::mem::replace(&mut self.bytes_read, end), end);
        let bytes = read_as_bytes(&piece).await.ok().filter(|bytes| !bytes.is_empty())?;
        if self.decoder.is_none() {
            // A decoder skips a byte-order mark, but has to be told what that mark means.
            let encoding = match bytes[..] {
                [0xff, 0xfe, ..] => "utf-16le",
                [0xfe, 0xff, ..] => "utf-16be",
                _ => "utf-8",
            };
            self.decoder = TextDecoder::new_with_label(encoding).ok();
        }
        let options = TextDecodeOptions::new();
        options.set_stream(true);
        self.decoder.as_ref()?.decode_with_u8_array_and_options(&bytes, &options).ok()
    }
}
