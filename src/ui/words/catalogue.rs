//! Looks sentences up in the Fluent catalogue.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

pub const LANGUAGE: &str = "en";

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = bundle(include_str!("../../../locales/en.ftl"));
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
    BUNDLE.with(|bundle| {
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

fn bundle(source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(LANGUAGE.parse().into_iter().collect());
    // Fluent would wrap every value in invisible marks. Only names need them: see `names::isolated`.
    bundle.set_use_isolating(false);
    let resource =
        FluentResource::try_new(source.to_owned()).unwrap_or_else(|(partial, _)| partial);
    bundle.add_resource_overriding(resource);
    bundle
}
