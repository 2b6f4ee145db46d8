use crate::{
    browser::files,
    ui::{drawing::Glyph, store::use_store, widgets::Button, words::t},
};
use leptos::{html, prelude::*, task::spawn_local};
use noughts::state::{Action, Alert, BackupError, MAX_BACKUP_BYTES, Notice, State};

/// Everything that is saved, out to a file and in from one.
#[component]
pub fn Backup() -> impl IntoView {
    let store = use_store();
    let picker = NodeRef::<html::Input>::new();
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
                <Button
                    icon=Glyph::Upload
                    label=t!("restore")
                    on_press=move || picker.get_untracked().iter().for_each(|picker| picker.click())
                />
            </div>
            <input
                type="file"
                hidden
                node_ref=picker
                on:change:target=move |event| {
                    files::take_chosen(&event.target()).into_iter().for_each(restore)
                }
            />
        </div>
    }
}
