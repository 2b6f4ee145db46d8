use noughts_rules::Point;
use std::borrow::Cow;

/// Something to say, in no language yet. A [`super::Catalogue`] writes it out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Text {
    #[default]
    Empty,
    /// It is the same in every language, as a cell's name is.
    Plain(String),
    /// A player typed it, so it may run in the other direction than the sentence around it.
    Typed(String),
    Number(u64),
    /// The id of a sentence in the catalogue, and the values that it names.
    Sentence(Cow<'static, str>, Vec<(&'static str, Text)>),
}

/// A sentence by its id, with named values: `say!("wins", name = "Ann")`.
#[macro_export]
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Text::Sentence(
            $id.into(),
            vec![$((stringify!($name), $crate::words::Text::from($value))),*],
        )
    };
}

impl Text {
    /// One sentence after another.
    pub fn joined(sentences: impl IntoIterator<Item = Self>) -> Self {
        let join = |first, second| say!("sentences", first = first, second = second);
        sentences.into_iter().reduce(join).unwrap_or_default()
    }

    /// Facts on one line, with a dot between them.
    pub fn separated(facts: impl IntoIterator<Item = Self>) -> Self {
        facts
            .into_iter()
            .reduce(|first, second| say!("facts", first = first, second = second))
            .unwrap_or_default()
    }

    pub fn listed(items: impl IntoIterator<Item = Self>) -> Self {
        items
            .into_iter()
            .reduce(|list, item| say!("list", list = list, item = item))
            .unwrap_or_default()
    }
}

impl From<&Self> for Text {
    fn from(text: &Self) -> Self {
        text.clone()
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::Plain(text.into())
    }
}

impl From<Point> for Text {
    fn from(point: Point) -> Self {
        Self::Plain(point.to_string())
    }
}

impl From<usize> for Text {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<u32> for Text {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}
