use super::Text;
use crate::Language;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use noughts_rules::text::printable;

/// The sentences of one language, from its Fluent file.
pub struct Catalogue(FluentBundle<FluentResource>);

#[derive(Debug, thiserror::Error)]
#[error("the catalogue lacks {0}, or it was given too few values")]
pub struct MissingWords(pub String);

impl Catalogue {
    pub fn new(language: Language, source: String) -> Self {
        let mut bundle = FluentBundle::new(language.tag.parse().into_iter().collect());
        // Invisible marks keep a cell's name in order amid right-to-left words. In other languages
        // only what players have typed needs them.
        bundle.set_use_isolating(language.is_right_to_left);
        bundle.add_resource_overriding(
            FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial),
        );
        Self(bundle)
    }

    pub fn write(&self, text: &Text) -> Result<String, MissingWords> {
        let (id, values) = match text {
            Text::Empty => return Ok(String::new()),
            Text::Plain(text) => return Ok(text.clone()),
            Text::Typed(text) => return Ok(on_one_line(text)),
            Text::Number(number) => return Ok(number.to_string()),
            Text::Sentence(id, values) => (id, values),
        };
        let missing = || MissingWords(id.to_string());
        let pattern =
            self.0.get_message(id).and_then(|message| message.value()).ok_or_else(missing)?;
        let (mut arguments, mut errors) = (FluentArgs::new(), Vec::new());
        for (name, value) in values {
            arguments.set(*name, self.argument(value)?);
        }
        let sentence = self.0.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        if errors.is_empty() { Ok(sentence) } else { Err(missing()) }
    }

    fn argument(&self, value: &Text) -> Result<FluentValue<'static>, MissingWords> {
        const FIRST_RIGHT_TO_LEFT: char = '\u{590}';
        Ok(match value {
            Text::Number(number) => (*number).into(),
            Text::Typed(typed) if typed.chars().any(|c| c >= FIRST_RIGHT_TO_LEFT) => {
                format!("\u{2068}{}\u{2069}", on_one_line(typed)).into()
            }
            other => self.write(other)?.into(),
        })
    }
}

fn on_one_line(typed: &str) -> String {
    printable(&typed.replace(['\n', '\t'], " "))
}
