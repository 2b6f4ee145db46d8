//! Writes the state's sentences in the language that is in use.

use noughts_state::{
    Language,
    words::{Catalogue, Text},
};
use std::cell::RefCell;

const ENGLISH: &str = include_str!("../../locales/en.ftl");

thread_local! {
    static IN_USE: RefCell<(Language, Catalogue)> =
        RefCell::new((Language::ENGLISH, Catalogue::new(Language::ENGLISH, ENGLISH.into())));
}

/// A component's own words, by their id in the catalogue: `t!("win-in", moves = 2)`.
macro_rules! t {
    ($($sentence:tt)*) => {
        $crate::ui::words::write(&noughts_state::say!($($sentence)*))
    };
}
pub(crate) use t;

/// A missing sentence or value is logged as an error, which fails the browser tests.
pub fn write(text: &Text) -> String {
    IN_USE.with_borrow(|(_, catalogue)| catalogue.write(text)).unwrap_or_else(|missing| {
        leptos::logging::error!("{missing}");
        missing.0
    })
}

pub fn language() -> Language {
    IN_USE.with_borrow(|in_use| in_use.0)
}

/// Changes the language of every sentence from now on, unless its catalogue is missing.
pub fn install(language: Language, fetched: Option<String>) -> bool {
    let source = fetched.or((language == Language::ENGLISH).then(|| ENGLISH.into()));
    source.map(|source| IN_USE.set((language, Catalogue::new(language, source)))).is_some()
}

/// About how many Latin letters wide a text is, for fitting it to its room.
pub fn width(text: &str) -> usize {
    let of = |c: char| match c {
        '\u{2066}'..='\u{2069}' => 0,
        '\u{2e80}'.. => 2,
        _ => 1,
    };
    text.chars().map(of).sum()
}
