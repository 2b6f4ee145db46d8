use crate::Id;
use serde::{Deserialize, Serialize};

/// The lineage of a stored game: who has written it in turn, and how often each did.
///
/// Two revisions tell whether one was made from the other, or whether two tabs made them apart.
/// A tab is a new writer each time that it takes the game up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision(Vec<(Id, u32)>);

impl Revision {
    /// Whether the game has never been stored.
    pub(crate) fn is_blank(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn advance(&mut self, writer: Id) {
        match self.0.last_mut() {
            Some((last, writes)) if *last == writer => *writes += 1,
            _ => self.0.push((writer, 1)),
        }
    }

    /// This revision after so many writes by one more writer.
    pub(crate) fn followed_by(mut self, writer: Id, writes: u32) -> Self {
        self.0.push((writer, writes));
        self
    }

    /// Whether this is `earlier`, or was made from it.
    pub(crate) fn descends_from(&self, earlier: &Self) -> bool {
        let Some(((writer, writes), before)) = earlier.0.split_last() else { return false };
        self.0.starts_with(before)
            && self.0.get(before.len()).is_some_and(|own| own.0 == *writer && own.1 >= *writes)
    }
}
