//! Game records that are picked, dropped on the page, pasted or saved. The worker does the work.

use crate::{
    browser::{clock, dom, file_worker, files},
    ui::store::Store,
};
use gloo_file::{Blob, File};
use leptos::{ev, prelude::*, task::spawn_local};
use noughts_protocol::{
    FileError, FileReply, FileRequest, MAX_FILE_BYTES, OpenedFile, is_too_large, may_be_a_file,
};
use noughts_state::{Action, Alert, Destination, Dialog};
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
        let Some(data) = event.clipboard_data() else { return };
        if dom::target_within(&event, "input, textarea").is_some() {
            return;
        }
        let (text, file) = (data.get_data("text/plain").unwrap_or_default(), file_in(&data));
        spawn_local(async move {
            match (read_pasted(text).await, file) {
                (Some(games), _) => store.send(opening(String::new(), games)),
                (None, Some(file)) => open_file(store, file),
                (None, None) => {}
            }
        });
    });
}

pub fn open_file(store: Store, file: File) {
    if file.size() > MAX_FILE_BYTES as u64 {
        return store.send(Action::Raise(Alert::BadFile(file.name(), FileError::TooLarge)));
    }
    spawn_local(async move {
        store.send(match file_worker::ask(&FileRequest::Read(file.name()), Some(&file)).await {
            Some(FileReply::Read(games)) => opening(file.name(), games),
            _ => Action::Raise(Alert::WorkerFailed),
        });
    });
}

/// Opens what is in the paste box: a game record, or else a link or a list of moves.
pub fn open_draft(store: Store) {
    let text = store.peek(|state| state.draft().to_owned());
    spawn_local(async move {
        let games = read_pasted(text.clone()).await;
        // A second press, or closing the dialog, has made this answer unwanted.
        if store.peek(|state| state.dialog() == Some(Dialog::Paste) && state.draft() == text) {
            let as_game_text = Destination::Draft(clock::today()).into();
            store.send(games.map_or(as_game_text, |games| opening(String::new(), games)));
        }
    });
}

pub fn save_file(store: Store, name: String, media_type: &'static str, request: FileRequest) {
    spawn_local(async move {
        match file_worker::ask(&request, None).await {
            Some(FileReply::Written(text)) => {
                files::download(&name, media_type, &[Blob::new(text.as_str())]);
                if is_too_large(&text) {
                    store.send(Action::Raise(Alert::SavedTooLarge));
                }
            }
            _ => store.send(Action::Raise(Alert::WorkerFailed)),
        }
    });
}

/// `None` if the text is in no file format.
async fn read_pasted(text: String) -> Option<Result<OpenedFile, FileError>> {
    // Links and lists of moves must not wait for the worker to load.
    let request = may_be_a_file(&text).then_some(FileRequest::ReadPasted(text))?;
    if let FileReply::Read(games) = file_worker::ask(&request, None).await? {
        Some(games)
    } else {
        None
    }
}

fn opening(name: String, games: Result<OpenedFile, FileError>) -> Action {
    match games {
        Ok(games) => Destination::File(name, games).into(),
        Err(cause) => Action::Raise(Alert::BadFile(name, cause)),
    }
}
