use serde::{Deserialize, Serialize};
use std::{fmt, hash::Hasher, num::ParseIntError, str::FromStr};

/// The identity of a game, a study or a person. Written as hex, since JavaScript rounds large numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Id(pub(crate) u64);

impl Id {
    pub(crate) fn random(random: &mut fastrand::Rng) -> Self {
        Self(random.u64(..1 << 48))
    }

    /// The same for the same text, on every device and in every release.
    pub(crate) fn of(text: &str) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(text.as_bytes());
        Self(hasher.finish())
    }

    /// This id, and then the ids for games or studies that began as it and went another way.
    /// Every tab and device works out the same ones, so merging twice makes no third copy.
    pub(crate) fn branches(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |id| Some(Self::of(&format!("beside {id}"))))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

impl FromStr for Id {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for Id {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
