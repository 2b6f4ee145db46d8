//! Replaces each `{{message-id}}` in a file with its sentence.

use crate::catalogue::Catalogue;
use anyhow::{Context, Result};

/// What surrounds a placeholder.
#[derive(Clone, Copy)]
pub enum Syntax {
    /// Text, or a quoted attribute.
    Html,
    /// A string in double quotes, in JSON or JavaScript.
    Json,
}

impl Syntax {
    pub fn escape(self, sentence: &str) -> String {
        match self {
            Self::Html => html_escape::encode_quoted_attribute(sentence).into_owned(),
            Self::Json => {
                let quoted = serde_json::Value::from(sentence).to_string();
                quoted[1..quoted.len() - 1].to_owned()
            }
        }
    }
}

pub fn fill(text: &str, syntax: Syntax, catalogue: &Catalogue) -> Result<String> {
    let mut pieces = text.split("{{");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        // `trunk serve` fills these in itself.
        if piece.starts_with("__TRUNK") {
            filled.extend(["{{", piece]);
        } else {
            let (id, rest) = piece.split_once("}}").context("a `{{` has no `}}`")?;
            filled.extend([&syntax.escape(&catalogue.sentence(id.trim())?), rest]);
        }
    }
    Ok(filled)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled(text: &str, syntax: Syntax) -> Result<String> {
        let source = "-name = X&O\nodd = <{ -name }> \"a\\b\"\n    again\n";
        fill(text, syntax, &Catalogue::parse("en", source.into())?)
    }

    #[test]
    fn a_sentence_is_escaped_for_its_place() {
        assert_eq!(
            filled("<p>{{odd}}</p>", Syntax::Html).unwrap(),
            "<p>&lt;X&amp;O&gt; &quot;a\\b&quot;\nagain</p>"
        );
        let json = filled(r#""{{odd}}""#, Syntax::Json).unwrap();
        assert_eq!(serde_json::from_str::<String>(&json).unwrap(), "<X&O> \"a\\b\"\nagain");
    }

    #[test]
    fn an_unknown_or_unclosed_placeholder_is_refused() {
        assert!(filled("{{even}}", Syntax::Html).unwrap_err().to_string().contains("`even`"));
        assert!(filled("{{odd}", Syntax::Html).is_err());
    }

    #[test]
    fn trunk_keeps_its_own_placeholders() {
        let text = "'{{__TRUNK_ADDRESS__}}'";
        assert_eq!(filled(text, Syntax::Html).unwrap(), text);
    }
}
