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
    Ok(without_comments(&sheet.lines().map(expand).collect::<Result<String>>()?))
}

/// The comments are a seventh of the gzipped stylesheet. No string in it holds `/*`.
fn without_comments(css: &str) -> String {
    css.split("/*").map(|piece| piece.split_once("*/").map_or(piece, |(_, rules)| rules)).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_comments_are_left_out() {
        let sheet = "/* One,\n two. */a * { top: calc(2 * 1px / 3); /* Why. */ }";
        assert_eq!(super::join(sheet).unwrap(), "a * { top: calc(2 * 1px / 3);  }\n");
    }
}
