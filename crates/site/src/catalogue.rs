//! One language's sentences.

use anyhow::{Context, Result, anyhow, ensure};
use fluent_bundle::{FluentBundle, FluentResource};
use std::fs;

pub struct Catalogue {
    pub source: String,
    bundle: FluentBundle<FluentResource>,
}

impl Catalogue {
    pub fn read(tag: &str) -> Result<Self> {
        let path = format!("locales/{tag}.ftl");
        let text = fs::read_to_string(&path).with_context(|| format!("reading {path}"))?;
        Self::parse(tag, text).context(path)
    }

    /// Any fault in the file stops the build, where the page could only skip the message.
    pub fn parse(language: &str, source: String) -> Result<Self> {
        let resource = FluentResource::try_new(source.clone()).map_err(|(resource, errors)| {
            let line = resource.source().bytes().take(errors[0].pos.start).filter(|&b| b == b'\n');
            anyhow!("line {}: {}", line.count() + 1, errors[0])
        })?;
        let mut bundle = FluentBundle::new(vec![language.parse()?]);
        // These sentences take no arguments, so there is nothing to isolate.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).map_err(|errors| anyhow!("{}", errors[0]))?;
        Ok(Self { source, bundle })
    }

    /// The sentences that are shown before the page runs, or when it cannot.
    pub fn start_up_ids(&self) -> impl Iterator<Item = &str> {
        let ids = self.source.lines().filter_map(|line| Some(line.split_once('=')?.0.trim_end()));
        ids.filter(|id| id.starts_with("start-"))
    }

    pub fn sentence(&self, id: &str) -> Result<String> {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let pattern = pattern.with_context(|| format!("the catalogue has no message `{id}`"))?;
        let mut errors = Vec::new();
        let sentence = self.bundle.format_pattern(pattern, None, &mut errors);
        ensure!(errors.is_empty(), "`{id}`: {}", errors[0]);
        Ok(sentence.into_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(text: &str) -> String {
        let sentence = Catalogue::parse("en", text.into()).and_then(|words| words.sentence("a"));
        sentence.unwrap_err().to_string()
    }

    #[test]
    fn a_faulty_catalogue_is_refused_with_the_place() {
        assert!(refusal("a = One\nb Two\n").starts_with("line 2:"));
        assert!(refusal("a = One\ntwice = Two\ntwice = Three\n").contains("twice"));
        assert!(refusal("a = Hello, { $name }\n").contains("$name"));
    }
}
