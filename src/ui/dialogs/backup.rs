use crate::{
    browser::files,
    ui::{
        drawing::Glyph,
        store::use_store,
        widgets::{Button, FileButton},
        words::t,
    },
};
use leptos::{prelude::*, task::spawn_local};
use noughts_state::{Action, Alert, BackupError, MAX_BACKUP_BYTES, Notice, State};

/// Everything that is saved, out to a file and in from one.
#[component]
pub fn Backup() -> impl IntoView {
    let store = use_store();
    let refuse = move |cause: BackupError| store.send(Action::Raise(Alert::BadBackup(cause)));
    let restore = move |file: gloo_file::File| {
        if file.size() > MAX_BACKUP_BYTES as u64 {
            return refuse(BackupError::TooLarge);
        }
        spawn_local(async move {
            match files::text_of(&file).await {
                Some(text) => store.send(Action::Restore(text)),
                None => refuse(BackupError::NotABackup),
            }
        });
    };
    let remark = store.memo(|state| match state.notice {
        Some(Notice::Restored(count)) => t!("restored", count = count),
        _ => t!("backup-help"),
    });
    view! {
        <div class="backup">
            <p class="aside" aria-live="polite">
                {remark}
            </p>
            <div class="row">
                <Button
                    icon=Glyph::Download
                    label=t!("back-up")
                    on_press=move || files::download(
                        "noughts-backup.json",
                        "application/json",
                        &store.peek(State::backup),
                    )
                />
                <FileButton label=t!("restore") on_choose=restore />
            </div>
        </div>
    }
}
