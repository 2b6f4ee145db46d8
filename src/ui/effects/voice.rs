//! Reads the status aloud, for a player who cannot read it.

use crate::{
    browser::speech,
    ui::{
        store::Store,
        words::{language, write},
    },
};
use leptos::prelude::*;
use noughts_state::{Dialog, words::Text};

/// The device's voice for the language in use. Components get it from the context.
#[derive(Clone, Copy)]
pub struct Voice {
    listed: Trigger,
}

impl Voice {
    pub fn start(store: Store) -> Self {
        let voice = Self { listed: Trigger::new() };
        speech::on_new_voices(move || voice.listed.notify());
        let is_on = store.memo(|state| state.library().settings().read_aloud);
        let dialog = store.memo(|state| state.dialog());
        let words = store.view_memo(|view| view.status.to_read_aloud());
        Effect::new(move |before: Option<(bool, Option<Dialog>)>| {
            let now = (is_on.get(), dialog.get());
            // What was being said belonged to the dialog that has closed, or to the board now covered.
            if before.is_some_and(|before| before != now) {
                speech::stop();
            }
            if now == (true, None) {
                words.read().iter().for_each(|words| voice.say(words));
            }
            now
        });
        voice
    }

    pub fn is_present(self) -> bool {
        self.listed.track();
        speech::voice(language().tag).is_some()
    }

    pub fn say(self, words: &Text) {
        speech::speak(&write(words), language().tag);
    }
}
