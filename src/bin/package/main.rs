//! Trunk's post-build hook: turns the files that Trunk staged into the site.
//! docs/deploying.md describes the result.

mod catalogue;
mod policy;
mod release;
mod template;

use anyhow::{Context, Result};
use catalogue::Catalogue;
use release::Release;
use std::{env, fs, path::Path};
use template::Syntax;

const LANGUAGE: &str = "en";

/// Stores nothing, and displaces any earlier worker, so that an edit always reaches the screen.
const IDLE_SERVICE_WORKER: &str = "self.skipWaiting();\n";

fn main() -> Result<()> {
    let staging = env::var_os("TRUNK_STAGING_DIR").context("Trunk runs this, after a build")?;
    let site = Path::new(&staging);

    let source = format!("locales/{LANGUAGE}.ftl");
    let text = fs::read_to_string(&source).with_context(|| format!("reading {source}"))?;
    let catalogue = Catalogue::parse(LANGUAGE, text).context(source)?;
    for (name, syntax) in [
        ("index.html", Syntax::Html),
        ("boot.js", Syntax::Json),
        ("manifest.webmanifest", Syntax::Json),
    ] {
        rewrite(&site.join(name), |text| template::fill(text, syntax, &catalogue))?;
    }
    rewrite(&site.join("index.html"), |page| {
        Ok(page.replace("__LANGUAGE__", LANGUAGE).replace("__POLICY__", policy::for_page(page)))
    })?;

    let release = Release::gather(site)?;
    for name in ["index.html", "sw.js"] {
        rewrite(&site.join(name), |text| Ok(release.stamp(text)))?;
    }
    if env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "debug") {
        fs::write(site.join("sw.js"), IDLE_SERVICE_WORKER)?;
    }
    Ok(())
}

fn rewrite(path: &Path, change: impl Fn(&str) -> Result<String>) -> Result<()> {
    let attempt = || anyhow::Ok(fs::write(path, change(&fs::read_to_string(path)?)?)?);
    attempt().with_context(|| format!("filling in {}", path.display()))
}
