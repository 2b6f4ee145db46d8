//! Adds each language to the site: its catalogue as a file, and its start-up sentences in boot.js.

use crate::catalogue::Catalogue;
use anyhow::{Context, Result};
use noughts_state::Language;
use serde_json::{Map, Value, json};
use std::{fs, path::Path};

/// Writes the catalogues, and returns boot.js's table of languages as JSON.
pub fn stage(site: &Path, english: &Catalogue) -> Result<String> {
    let mut table = Map::new();
    for &language in Language::ALL {
        let catalogue = Catalogue::read(language)?;
        if language != Language::ENGLISH {
            // Hosts compress `.txt`, and would not know `.ftl`.
            fs::write(site.join(format!("words-{}.txt", language.tag)), &catalogue.source)?;
        }
        let sentence = |id: &str| Ok((id.to_owned(), catalogue.sentence(id)?.into()));
        let sentences: Result<Map<String, Value>> = english.start_up_ids().map(sentence).collect();
        let sentences = sentences.with_context(|| format!("locales/{}.ftl", language.tag))?;
        let direction = if language.is_right_to_left { "rtl" } else { "ltr" };
        table
            .insert(language.tag.into(), json!({ "direction": direction, "sentences": sentences }));
    }
    Ok(Value::from(table).to_string())
}
