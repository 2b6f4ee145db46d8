use super::Who;
use serde::{Deserialize, Serialize};

/// Who made each move, or `None` for one that came in a link.
///
/// It is stored small: an entry gives the index of a move, and holds for that side until its next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Movers(pub(crate) Vec<(usize, Option<Who>)>);

impl Movers {
    pub fn of(&self, index: usize) -> Option<Who> {
        self.latest(index).flatten()
    }

    /// Records a move, and forgets any after it.
    pub fn set(&mut self, index: usize, mover: Option<Who>) {
        self.0.retain(|(from, _)| *from < index);
        if self.latest(index) != Some(mover) {
            self.0.push((index, mover));
        }
    }

    pub fn replace(&mut self, with: impl Fn(usize, Who) -> Option<Who>) {
        for (from, mover) in &mut self.0 {
            *mover = mover.and_then(|who| with(*from, who));
        }
    }

    fn latest(&self, index: usize) -> Option<Option<Who>> {
        let mut own = self.0.iter().filter(|(from, _)| *from <= index && from % 2 == index % 2);
        own.next_back().map(|(_, mover)| *mover)
    }
}
