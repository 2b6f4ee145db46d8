//! Hands over a link: by the share sheet, the clipboard, or as text to copy.

use crate::{
    browser::{
        address,
        share::{self as sheet, Shared},
    },
    ui::{store::Store, words::write},
};
use leptos::task::spawn_local;
use noughts_state::{Action, Dialog, State, screens::far_away::RoomAction};

/// A link, and the words that go before it.
#[derive(Clone, Default, PartialEq)]
pub struct Message {
    words: String,
    link: String,
}

impl Message {
    /// Whatever is on screen.
    pub fn of_board(state: &State) -> Self {
        Self { words: String::new(), link: address::with_fragment(&state.link_text()) }
    }

    /// All that the friend in the open room is not known to have.
    pub fn for_friend(state: &State) -> Self {
        state.letter().map_or_else(Self::default, |letter| Self {
            words: write(&letter.words),
            link: address::with_fragment(&letter.link),
        })
    }

    pub fn link(&self) -> &str {
        &self.link
    }

    pub fn text(&self) -> String {
        format!("{}\n{}", self.words, self.link).trim_start().to_owned()
    }
}

pub fn share(store: Store) {
    hand_over(store, Message::of_board, |copied| Action::Shared { copied }, Dialog::Link);
}

pub fn send_to_friend(store: Store) {
    store.send(RoomAction::Sending);
    let sent = |copied| RoomAction::Sent { copied }.into();
    hand_over(store, Message::for_friend, sent, Dialog::Letter);
}

/// `done` is told whether it was copied. `as_text` shows it where nothing else can take it.
fn hand_over(store: Store, read: fn(&State) -> Message, done: fn(bool) -> Action, as_text: Dialog) {
    let message = store.peek(read);
    spawn_local(async move {
        let shared = sheet::share(&message.words, &message.link, &message.text()).await;
        // The game may have gone on while the sheet was open.
        if store.peek(read) != message {
            return;
        }
        match shared {
            Shared::Cancelled => {}
            Shared::Sent => store.send(done(false)),
            Shared::Copied => store.send(done(true)),
            Shared::Unavailable => {
                store.send(done(false));
                store.send(Action::Show(as_text));
            }
        }
    });
}
