//! Joins the stylesheet's parts, so that the first paint waits for one request.

use anyhow::{Context, Result};
use std::fs;

pub fn join(sheet: &str) -> Result<String> {
    let expand = |line: &str| match line.strip_prefix("@import ") {
        Some(quoted) => {
            let path = quoted.trim_matches(['"', ';']);
            fs::read_to_string(path).with_context(|| format!("reading {path}"))
        }
        None => Ok(format!("{line}\n")),
    };
    sheet.lines().map(expand).collect()
}
