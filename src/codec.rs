//! Values as words with spaces between them: the form of saves.

use crate::rules::{Game, Level, Point, Seat};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::{fmt, fmt::Write, str::Split};

pub struct Reader<'a>(Split<'a, char>);

impl<'a> Reader<'a> {
    pub fn word(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    pub fn take<T: Codec>(&mut self) -> Option<T> {
        T::read(self)
    }
}

#[derive(Default)]
pub struct Writer(String);

impl Writer {
    pub fn word(&mut self, word: &dyn fmt::Display) -> &mut Self {
        let _ = write!(self.0, "{word} ");
        self
    }

    pub fn put(&mut self, value: &impl Codec) -> &mut Self {
        value.write(self);
        self
    }
}

pub trait Codec: Sized {
    fn write(&self, to: &mut Writer);

    /// `None` when the words are not a valid value.
    fn read(from: &mut Reader) -> Option<Self>;

    fn encode(&self) -> String {
        let mut writer = Writer::default();
        self.write(&mut writer);
        writer.0.pop();
        writer.0
    }

    /// Reads text that holds one value and nothing else.
    fn decode(text: &str) -> Option<Self> {
        let mut reader = Reader(text.split(' '));
        reader.take().filter(|_| reader.word().is_none())
    }
}

/// A type that is one word, by `Display` and `FromStr`.
macro_rules! as_text {
    ($($type:ty),*) => {$(
        impl Codec for $type {
            fn write(&self, to: &mut Writer) {
                to.word(self);
            }

            fn read(from: &mut Reader) -> Option<Self> {
                from.word()?.parse().ok()
            }
        }
    )*};
}

as_text!(u32, u64, usize, Point);

impl Codec for Game {
    fn write(&self, to: &mut Writer) {
        to.word(self);
    }

    fn read(from: &mut Reader) -> Option<Self> {
        Self::from_written(from.word()?)
    }
}

/// A type with a few values, each of which has a fixed word.
macro_rules! as_words {
    ($type:ty { $($word:literal => $value:expr),* $(,)? }) => {
        impl $crate::codec::Codec for $type {
            fn write(&self, to: &mut $crate::codec::Writer) {
                to.word(&[$(($word, $value)),*].iter().find(|pair| pair.1 == *self).map_or("?", |pair| pair.0));
            }

            fn read(from: &mut $crate::codec::Reader) -> Option<Self> {
                let word = from.word()?;
                [$(($word, $value)),*].iter().find(|pair| pair.0 == word).map(|pair| pair.1)
            }
        }
    };
}

/// A struct, as its fields in this order.
macro_rules! as_fields {
    ($type:ident { $($field:ident),* $(,)? }) => {
        impl $crate::codec::Codec for $type {
            fn write(&self, to: &mut $crate::codec::Writer) {
                $(to.put(&self.$field);)*
            }

            fn read(from: &mut $crate::codec::Reader) -> Option<Self> {
                Some(Self { $($field: from.take()?),* })
            }
        }
    };
}

pub(crate) use {as_fields, as_words};

as_words!(bool { "no" => false, "yes" => true });

impl Codec for Seat {
    fn write(&self, to: &mut Writer) {
        to.word(&self.key());
    }

    fn read(from: &mut Reader) -> Option<Self> {
        Self::from_key(from.word()?)
    }
}

impl Codec for Level {
    fn write(&self, to: &mut Writer) {
        to.put(&Seat::Computer(*self));
    }

    fn read(from: &mut Reader) -> Option<Self> {
        from.take::<Seat>()?.level()
    }
}

/// Percent-encoded after a quote mark, so that any text, even none, is one word.
impl Codec for String {
    fn write(&self, to: &mut Writer) {
        to.word(&format_args!("'{}", utf8_percent_encode(self, NON_ALPHANUMERIC)));
    }

    fn read(from: &mut Reader) -> Option<Self> {
        Some(percent_decode_str(from.word()?.strip_prefix('\'')?).decode_utf8().ok()?.into_owned())
    }
}

impl<T: Codec> Codec for [T; 2] {
    fn write(&self, to: &mut Writer) {
        to.put(&self[0]).put(&self[1]);
    }

    fn read(from: &mut Reader) -> Option<Self> {
        Some([from.take()?, from.take()?])
    }
}

impl<A: Codec, B: Codec> Codec for (A, B) {
    fn write(&self, to: &mut Writer) {
        to.put(&self.0).put(&self.1);
    }

    fn read(from: &mut Reader) -> Option<Self> {
        Some((from.take()?, from.take()?))
    }
}

/// "yes" and the value, or "no".
impl<T: Codec> Codec for Option<T> {
    fn write(&self, to: &mut Writer) {
        to.put(&self.is_some());
        if let Some(value) = self {
            to.put(value);
        }
    }

    fn read(from: &mut Reader) -> Option<Self> {
        if from.take()? { from.take().map(Some) } else { Some(None) }
    }
}

/// The count, then the items.
impl<T: Codec> Codec for Vec<T> {
    fn write(&self, to: &mut Writer) {
        to.put(&self.len());
        self.iter().for_each(|item| item.write(to));
    }

    fn read(from: &mut Reader) -> Option<Self> {
        let mut items = Self::new();
        for _ in 0..from.take::<usize>()? {
            items.push(from.take()?);
        }
        Some(items)
    }
}
