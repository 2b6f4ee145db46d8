//! The board as managers describe it: by whose each stone is, and never by its colour.

use noughts_rules::{Player, Point, Position, Ruleset};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Brain,
    Opponent,
}

impl Owner {
    pub fn other(self) -> Self {
        match self {
            Self::Brain => Self::Opponent,
            Self::Opponent => Self::Brain,
        }
    }
}

/// In the order in which they were played or listed.
#[derive(Clone, Default)]
pub struct Stones(Vec<(Point, Owner)>);

impl Stones {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn add(&mut self, point: Point, owner: Owner) -> Result<(), String> {
        if self.0.iter().any(|stone| stone.0 == point) {
            return Err(format!("{} is already taken", written(point)));
        }
        self.0.push((point, owner));
        Ok(())
    }

    /// Adds a stone to an opening, in which the brain holds Black until sides are chosen.
    pub fn add_in_turn(&mut self, point: Point) -> Result<(), String> {
        self.add(point, self.next_in_opening())
    }

    pub fn remove(&mut self, point: Point) -> Result<(), String> {
        let index = self.0.iter().position(|stone| stone.0 == point);
        self.0.remove(index.ok_or_else(|| format!("{} holds no mark", written(point)))?);
        Ok(())
    }

    /// Ends an opening: `mover` gets the side whose turn it is.
    pub fn give_turn_to(&mut self, mover: Owner) {
        if self.next_in_opening() != mover {
            self.0.iter_mut().for_each(|stone| stone.1 = stone.1.other());
        }
    }

    pub fn next_in_opening(&self) -> Owner {
        if self.is_behind(Owner::Opponent) { Owner::Opponent } else { Owner::Brain }
    }

    /// With `mover` to play, who is White if a stone behind, and else Black.
    pub fn position(&self, ruleset: Ruleset, mover: Owner) -> Position {
        let side = if self.is_behind(mover) { Player::O } else { Player::X };
        let colour = |owner| if owner == mover { side } else { side.other() };
        let marks: Vec<_> = self.0.iter().map(|&(point, owner)| (point, colour(owner))).collect();
        Position::arranged(ruleset, &marks, side)
    }

    /// Whose turn it is, if the stones came in the order of play.
    pub fn next_by_order(&self) -> Owner {
        self.0.last().map_or(Owner::Brain, |last| last.1.other())
    }

    fn is_behind(&self, owner: Owner) -> bool {
        2 * self.0.iter().filter(|stone| stone.1 == owner).count() < self.len()
    }
}

pub fn written(point: Point) -> String {
    format!("{},{}", point.column(), point.row())
}
