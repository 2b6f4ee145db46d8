//! Game records that are picked, dropped on the page or pasted.

use crate::{
    browser::{dom, files},
    ui::store::Store,
};
use gloo_file::File;
use leptos::{ev, prelude::*, task::spawn_local};
use noughts_formats::{FileError, MAX_FILE_BYTES, looks_like_file};
use noughts_state::{Action, Alert};
use web_sys::DataTransfer;

pub fn follow(store: Store) {
    let file_in = |data: &DataTransfer| Some(File::from(data.files()?.get(0)?));
    // Left alone, the browser would leave the page for a dropped file.
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        if let Some(file) = event.data_transfer().as_ref().and_then(file_in) {
            event.prevent_default();
            open_file(store, file);
        }
    });
    window_event_listener(ev::paste, move |event| {
        if dom::target_within(&event, "input").is_some() {
            return;
        }
        let Some(data) = event.clipboard_data() else { return };
        let text = data.get_data("text/plain").unwrap_or_default();
        match (looks_like_file(&text), file_in(&data)) {
            (true, _) if dom::target_within(&event, "textarea").is_none() => {
                store.send(Action::OpenFile(String::new(), text));
            }
            (false, Some(file)) => open_file(store, file),
            _ => {}
        }
    });
}

pub fn open_file(store: Store, file: File) {
    let refuse = move |name, cause| store.send(Action::Raise(Alert::BadFile(name, cause)));
    if file.size() > MAX_FILE_BYTES as u64 {
        return refuse(file.name(), FileError::TooLarge);
    }
    spawn_local(async move {
        match files::text_of_record(&file).await {
            Some(text) => store.send(Action::OpenFile(file.name(), text)),
            None => refuse(file.name(), FileError::Unknown),
        }
    });
}
