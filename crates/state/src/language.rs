//! The page's languages. A new one is a line here, and its file in `locales/`.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language {
    /// In `<html lang>`, and the name of its file.
    pub tag: &'static str,
    /// What its speakers call it.
    pub name: &'static str,
    pub is_right_to_left: bool,
}

impl Language {
    /// It is built into the page, so there is always one to play in.
    pub const ENGLISH: Self = Self::new("en", "English");

    pub const ALL: &[Self] = &[
        Self::new("de", "Deutsch"),
        Self::ENGLISH,
        Self::new("es", "Español"),
        Self::new("fr", "Français"),
        Self::new("pt-BR", "Português"),
        Self::new("vi", "Tiếng Việt"),
        Self::new("ru", "Русский"),
        Self { is_right_to_left: true, ..Self::new("ar", "العربية") },
        Self::new("hi", "हिन्दी"),
        Self::new("zh-Hans", "简体中文"),
        Self::new("ja", "日本語"),
        Self::new("ko", "한국어"),
    ];

    const fn new(tag: &'static str, name: &'static str) -> Self {
        Self { tag, name, is_right_to_left: false }
    }

    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|language| language.tag == tag)
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag)
    }
}

/// A language that only a later release has reads as no choice, and spoils no other setting.
pub(crate) fn read_choice<'de, D: Deserializer<'de>>(
    from: D,
) -> Result<Option<Language>, D::Error> {
    Ok(Option::<String>::deserialize(from)?.and_then(|tag| Language::from_tag(&tag)))
}
