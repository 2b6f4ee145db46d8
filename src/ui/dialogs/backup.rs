use crate::{
    browser::{database::IndexedDb, files},
    ui::{
        store::use_store,
        widgets::{Button, FileButton},
        words::{t, write},
    },
};
use gloo_file::{Blob, File};
use leptos::{prelude::*, task::spawn_local};
use noughts_state::{Action, Alert, Notice, saving::Saver, view::Glyph, words::alerts};

/// Everything that is saved, out to a file and in from one.
#[component]
pub fn Backup() -> impl IntoView {
    let store = use_store();
    // A large backup takes a while, and the dialog may have closed by its end: hence `try_set`.
    let (is_busy, set_busy) = signal(false);
    let back_up = move || {
        set_busy.set(true);
        spawn_local(async move {
            let mut parts = Vec::new();
            match store.backup_job().back_up(&IndexedDb, |part| parts.push(Blob::new(part))).await {
                Ok(()) => files::download("noughts-backup.json", "application/json", &parts),
                Err(_) => store.send(Action::Raise(Alert::NoBackup)),
            }
            set_busy.try_set(false);
        });
    };
    let restore = move |file: File| {
        set_busy.set(true);
        spawn_local(async move {
            let restored =
                store.backup_job().restore(&IndexedDb, || files::ChunkedFile::of(&file)).await;
            store.send(match restored {
                Ok(restored) => Action::Notify(Notice::Restored(restored)),
                Err(cause) => Action::Raise(Alert::BadBackup(cause)),
            });
            store.saver(Saver::tell_other_tabs);
            set_busy.try_set(false);
        });
    };
    let remark = store.memo(move |state| match state.feedback().notice {
        _ if is_busy.get() || state.is_loading() => t!("backup-busy"),
        Some(Notice::Restored(restored)) => write(&alerts::restored(restored)),
        _ => t!("backup-help"),
    });
    view! {
        <div class="backup">
            <p class="aside" aria-live="polite">{remark}</p>
            <div class="row">
                <Button icon=Glyph::Download label=t!("back-up") disabled=is_busy on_press=back_up />
                <FileButton label=t!("restore") disabled=is_busy on_choose=restore />
            </div>
        </div>
    }
}
