//! Puts the chosen language in use, once its words have arrived.

use crate::{
    browser::language,
    ui::{store::Store, words},
};
use leptos::{prelude::*, task::spawn_local};
use noughts_state::{Action, Alert, Dialog, Language};

#[derive(Clone, Copy)]
pub struct Languages {
    store: Store,
    shown: RwSignal<Language>,
    /// The latest to be asked for, until it arrives. A slower download must not overtake it.
    awaited: RwSignal<Option<Language>>,
}

impl Languages {
    /// assets/boot.js has asked for the first language, but does not wait long for it.
    pub fn start(store: Store) -> Self {
        let setting = store.memo(|state| state.settings.language);
        let (shown, awaited) = (RwSignal::new(Language::ENGLISH), RwSignal::new(None));
        let languages = Self { store, shown, awaited };
        let wanted = move || setting.get_untracked().unwrap_or_else(language::closest);
        let first = wanted();
        if first == Language::ENGLISH || language::catalogue(first.tag).is_some() {
            languages.adopt(first);
        } else {
            language::show(Language::ENGLISH.tag);
            languages.fetch(Some(first), || ());
            // That gives up after a while, and says so. The words are still welcome afterwards.
            spawn_local(async move {
                language::arrival(first.tag).await;
                if wanted() == first {
                    languages.adopt(first);
                }
            });
        }
        // Another tab, or a backup, may change the setting.
        Effect::watch(
            move || setting.get(),
            move |&choice, _, _| languages.fetch(choice, || ()),
            false,
        );
        languages
    }

    pub fn shown(self) -> Language {
        self.shown.get()
    }

    pub fn awaited(self) -> Option<Language> {
        self.awaited.get()
    }

    /// The setting changes only if the words can be had. `None` follows the browser.
    pub fn choose(self, language: Option<Language>) {
        self.fetch(language, move || {
            self.store.configure(|settings| settings.language = language);
            if self.store.peek(|state| state.tab.dialog) == Some(Dialog::Language) {
                self.store.send(Action::CloseDialog);
            }
        });
    }

    fn fetch(self, choice: Option<Language>, when_shown: impl FnOnce() + 'static) {
        let wanted = choice.unwrap_or_else(language::closest);
        self.awaited.set(Some(wanted));
        spawn_local(async move {
            language::load(wanted.tag).await;
            let is_latest = self.awaited.write().take_if(|latest| *latest == wanted).is_some();
            if is_latest && self.adopt(wanted) {
                when_shown();
            }
        });
    }

    /// Returns whether its words are at hand, and says so if they are not.
    fn adopt(self, wanted: Language) -> bool {
        let is_shown =
            words::language() == wanted || words::install(wanted, language::catalogue(wanted.tag));
        if !is_shown {
            self.store.send(Action::Raise(Alert::NoLanguage(wanted)));
            return false;
        }
        language::show(wanted.tag);
        self.shown.maybe_update(|shown| std::mem::replace(shown, wanted) != wanted);
        let is_stale = |alert: &&Alert| matches!(alert, Alert::NoLanguage(_));
        if let Some(alert) = self.store.peek(|state| state.alerts.iter().find(is_stale).cloned()) {
            self.store.send(Action::Dismiss(alert));
        }
        true
    }
}
