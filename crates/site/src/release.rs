//! Names a build after its content, so that a page can never mix the files of two releases.

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use std::{collections::BTreeMap, fs, path::Path};

pub struct Release {
    /// The folder of the code and styles: `app-` and digits.
    build: String,
    /// What the service worker stores beside the page: `address#integrity`, between spaces.
    files: String,
    /// The catalogues, in the same form. Each is fetched only when it is wanted.
    words: String,
    /// The size of the page's WebAssembly, for showing progress. A host gives only the gzipped size.
    wasm_bytes: u64,
}

impl Release {
    /// Hashes the staged files, and moves the code and styles into the build's folder.
    pub fn gather(site: &Path) -> Result<Self> {
        let hashes = hash_files(site)?;
        let build = name_build(&hashes);
        let wasm_bytes = fs::metadata(site.join("noughts-web_bg.wasm"))?.len();
        let (mut files, mut words) = (Vec::new(), Vec::new());
        for (name, hash) in hashes {
            let is_words = name.starts_with("words-");
            let address = match name.as_str() {
                // Only installing needs the large icon.
                "index.html" | "sw.js" | "icon-512.png" => continue,
                "boot.js" => format!("{name}?{build}"),
                // While a catalogue is unchanged, a page of an earlier release still finds it.
                _ if is_words => move_into(site, &format!("text/{}", checksum(&hash)), &name)?,
                _ if name.starts_with("noughts-") || name.ends_with(".css") => {
                    move_into(site, &build, &name)?
                }
                _ => name,
            };
            let list = if is_words { &mut words } else { &mut files };
            list.push(format!("{address}#sha256-{hash}"));
        }
        Ok(Self { build, files: files.join(" "), words: words.join(" "), wasm_bytes })
    }

    pub fn stamp(&self, text: &str) -> String {
        text.replace("__BUILD__", &self.build)
            .replace("__FILES__", &self.files)
            .replace("__WORDS__", &self.words)
            .replace("__WASM_BYTES__", &self.wasm_bytes.to_string())
    }
}

/// Returns the file's new address.
fn move_into(site: &Path, folder: &str, name: &str) -> Result<String> {
    fs::create_dir_all(site.join(folder))?;
    fs::rename(site.join(name), site.join(folder).join(name))?;
    Ok(format!("{folder}/{name}"))
}

/// Each file's SHA-256 in base 64, by name.
fn hash_files(site: &Path) -> Result<BTreeMap<String, String>> {
    let mut hashes = BTreeMap::new();
    for entry in fs::read_dir(site)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        anyhow::ensure!(entry.file_type()?.is_file(), "{name}: only files can be packaged");
        hashes.insert(name, BASE64_STANDARD.encode(Sha256::digest(fs::read(entry.path())?)));
    }
    Ok(hashes)
}

fn name_build(hashes: &BTreeMap<String, String>) -> String {
    let listing: String = hashes.iter().map(|(name, hash)| format!("{name} {hash}\n")).collect();
    format!("app-{}", checksum(&listing))
}

fn checksum(text: &str) -> u32 {
    let hash = Sha256::digest(text);
    u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_builds_name_changes_with_any_files_name_or_content() {
        let name = |file: &str, hash: &str| name_build(&[(file.into(), hash.into())].into());
        assert_ne!(name("a.js", "one"), name("a.js", "two"));
        assert_ne!(name("a.js", "one"), name("b.js", "one"));
    }
}
