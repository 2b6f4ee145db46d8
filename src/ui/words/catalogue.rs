//! Looks sentences up in the Fluent catalogue.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use noughts_state::Language;
use std::cell::RefCell;

const ENGLISH: &str = include_str!("../../../locales/en.ftl");

thread_local! {
    static IN_USE: RefCell<(Language, Bundle)> =
        RefCell::new((Language::ENGLISH, bundle(Language::ENGLISH, ENGLISH.into())));
}

type Bundle = FluentBundle<FluentResource>;

pub fn language() -> Language {
    IN_USE.with_borrow(|in_use| in_use.0)
}

/// Changes the language of every sentence from now on, unless its catalogue is missing.
pub fn install(language: Language, fetched: Option<String>) -> bool {
    let source = fetched.or((language == Language::ENGLISH).then(|| ENGLISH.into()));
    source.map(|source| IN_USE.set((language, bundle(language, source)))).is_some()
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

/// A sentence by its id, with named values: `t!("wins", name = "Ann")`.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::ui::words::text($id, &[$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use t;

/// A missing sentence or value is logged as an error, which fails the browser tests.
pub fn text(id: &str, values: &[(&str, FluentValue)]) -> String {
    IN_USE.with_borrow(|(_, bundle)| {
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            leptos::logging::error!("the catalogue has no {id}");
            return id.to_owned();
        };
        let (values, mut errors) = (values.iter().cloned().collect::<FluentArgs>(), Vec::new());
        let sentence = bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
        if !errors.is_empty() {
            leptos::logging::error!("{id} lacks a value: {sentence}");
        }
        sentence
    })
}

fn bundle(language: Language, source: String) -> Bundle {
    let mut bundle = FluentBundle::new(language.tag.parse().into_iter().collect());
    // Invisible marks keep a cell's name in order amid right-to-left words. In other languages only
    // players' names need them: see `names::isolated`.
    bundle.set_use_isolating(language.is_right_to_left);
    let resource = FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial);
    bundle.add_resource_overriding(resource);
    bundle
}
