//! Adds each language to the site: its catalogue as a file, and its start-up sentences in boot.js.

use crate::catalogue::Catalogue;
use anyhow::{Context, Result};
use serde_json::{Map, Value, json};
use std::{fs, path::Path};
use unic_langid::{CharacterDirection, LanguageIdentifier};

/// Its catalogue is built into the page, so it is not published as a file.
pub const ENGLISH: &str = "en";

/// Writes the catalogues, and returns boot.js's table of languages as JSON.
pub fn stage(site: &Path, english: &Catalogue) -> Result<String> {
    let mut table = Map::new();
    for tag in tags(Path::new("locales"))? {
        let catalogue = Catalogue::read(&tag)?;
        if tag != ENGLISH {
            // Hosts compress `.txt`, and would not know `.ftl`.
            fs::write(site.join(format!("words-{tag}.txt")), &catalogue.source)?;
        }
        let sentence = |id: &str| Ok((id.to_owned(), catalogue.sentence(id)?.into()));
        let sentences: Result<Map<String, Value>> = english.start_up_ids().map(sentence).collect();
        let sentences = sentences.with_context(|| format!("locales/{tag}.ftl"))?;
        let entry = json!({ "direction": direction(&tag)?, "sentences": sentences });
        table.insert(tag, entry);
    }
    Ok(Value::from(table).to_string())
}

/// The languages are read from the files' names. Taking them from `noughts-state` would rebuild
/// this crate after every edit to that one.
fn tags(folder: &Path) -> Result<Vec<String>> {
    let mut tags = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("reading {}", folder.display()))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        // Editors leave hidden files beside the one that is open.
        tags.extend(name.strip_suffix(".ftl").filter(|tag| !tag.starts_with('.')).map(Into::into));
    }
    tags.sort();
    Ok(tags)
}

fn direction(tag: &str) -> Result<&'static str> {
    let direction = tag.parse::<LanguageIdentifier>()?.character_direction();
    Ok(if direction == CharacterDirection::RTL { "rtl" } else { "ltr" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_gives_the_direction() {
        let directions = ["ar", "he", "en", "zh-Hans"].map(|tag| direction(tag).unwrap());
        assert_eq!(directions, ["rtl", "rtl", "ltr", "ltr"]);
    }
}
