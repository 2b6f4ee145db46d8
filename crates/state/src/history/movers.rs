use crate::Who;
use serde::{Deserialize, Serialize};

/// Who made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mover {
    Here(Who),
    /// It came in a link or in pasted text.
    Link,
}

/// The mover of every move, stored small: an entry holds for that side until its next entry.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Movers(Vec<(usize, Mover)>);

impl Movers {
    pub fn of(&self, index: usize) -> Mover {
        self.latest(index).unwrap_or(Mover::Link)
    }

    /// Every mover of the first `moves` moves, with the index of a move that they made.
    pub fn within(&self, moves: usize) -> impl Iterator<Item = (usize, Mover)> {
        self.0.iter().copied().filter(move |(from, _)| *from < moves)
    }

    /// Records a move, and forgets any after it.
    pub fn set(&mut self, index: usize, mover: Mover) {
        self.0.retain(|(from, _)| *from < index);
        if self.latest(index) != Some(mover) {
            self.0.push((index, mover));
        }
    }

    pub fn replace(&mut self, with: impl Fn(usize, Mover) -> Mover) {
        for (from, mover) in &mut self.0 {
            *mover = with(*from, *mover);
        }
    }

    fn latest(&self, index: usize) -> Option<Mover> {
        let own = self.within(index + 1).filter(|(from, _)| from % 2 == index % 2);
        own.last().map(|(_, mover)| mover)
    }
}
