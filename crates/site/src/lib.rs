//! Trunk's post-build hook: turns the files that Trunk staged into the site.
//! docs/deploying.md describes the result.

mod catalogue;
mod languages;
mod policy;
mod relay;
mod release;
mod styles;
mod template;

use anyhow::{Context, Result};
use catalogue::Catalogue;
use release::Release;
use std::{env, fs, path::Path};
use template::Syntax;

/// Stores nothing, and displaces any earlier worker, so that an edit always reaches the screen.
const IDLE_SERVICE_WORKER: &str = "self.skipWaiting();\n";

pub fn package() -> Result<()> {
    let staging = env::var_os("TRUNK_STAGING_DIR").context("Trunk runs this, after a build")?;
    let site = Path::new(&staging);

    let english = Catalogue::read(languages::ENGLISH)?;
    for (name, syntax) in [("index.html", Syntax::Html), ("manifest.webmanifest", Syntax::Json)] {
        rewrite(&site.join(name), |text| template::fill(text, syntax, &english))?;
    }
    let relay = relay::address(env::var("NOUGHTS_RELAY").ok().as_deref())?.unwrap_or_default();
    rewrite(&site.join("index.html"), |page| {
        Ok(page.replace("__POLICY__", policy::for_page(page)).replace("__RELAY__", &relay))
    })?;
    let languages = Syntax::Json.escape(&languages::stage(site, &english)?);
    rewrite(&site.join("boot.js"), |script| Ok(script.replace("__LANGUAGES__", &languages)))?;

    rewrite(&site.join("style.css"), styles::join)?;

    let release = Release::gather(site)?;
    for name in ["index.html", "sw.js"] {
        rewrite(&site.join(name), |text| Ok(release.stamp(text)))?;
    }
    let is_debug = env::var("TRUNK_PROFILE").is_ok_and(|profile| profile == "debug");
    if is_debug || policy::reloads_live(&fs::read_to_string(site.join("index.html"))?) {
        fs::write(site.join("sw.js"), IDLE_SERVICE_WORKER)?;
    }
    Ok(())
}

fn rewrite(path: &Path, change: impl Fn(&str) -> Result<String>) -> Result<()> {
    let attempt = || anyhow::Ok(fs::write(path, change(&fs::read_to_string(path)?)?)?);
    attempt().with_context(|| format!("filling in {}", path.display()))
}
