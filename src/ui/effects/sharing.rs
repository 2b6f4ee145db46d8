use crate::{
    browser::{
        address,
        share::{self as sheet, Shared},
    },
    ui::store::Store,
};
use leptos::task::spawn_local;
use noughts_state::{Action, Dialog, State};

/// Hands over a link to what is on screen: by the share sheet, the clipboard, or as text to copy.
pub fn share(store: Store) {
    let text = store.peek(State::link_text);
    spawn_local(async move {
        let shared = sheet::share(&address::with_fragment(&text)).await;
        // The game may have gone on while the sheet was open.
        if store.peek(State::link_text) != text {
            return;
        }
        match shared {
            Shared::Cancelled => {}
            Shared::Sent => store.send(Action::Shared { copied: false }),
            Shared::Copied => store.send(Action::Shared { copied: true }),
            Shared::Unavailable => {
                store.send(Action::Shared { copied: false });
                store.send(Action::Show(Dialog::Link));
            }
        }
    });
}
