//! A study's games with its edits applied.

use crate::library::{Edit, StudyGame};
use noughts_rules::{GameTree, Point};

#[derive(Clone, Debug, Default)]
pub(super) struct Games {
    games: Vec<StudyGame>,
    /// The game that the last edit removed moves from, as it was before.
    before_removal: Option<(usize, GameTree)>,
}

impl Games {
    pub fn new(games: Vec<StudyGame>) -> Self {
        Self { games, before_removal: None }
    }

    pub fn trees(&self) -> impl Iterator<Item = &GameTree> {
        self.games.iter().map(|(tree, _)| tree)
    }

    pub fn get(&self, index: usize) -> Option<&GameTree> {
        self.trees().nth(index)
    }

    /// How many of these moves are those of the game that was really played.
    pub fn own_part(&self, index: usize, moves: &[Point]) -> usize {
        let own = self
            .games
            .get(index)
            .into_iter()
            .flat_map(|(tree, own)| tree.root.main_line().take(*own));
        own.zip(moves).take_while(|(own, played)| own == *played).count()
    }

    /// Returns `None`, and changes no game, if the edit breaks the rules or does not fit.
    pub fn apply(&mut self, edit: &Edit) -> Option<()> {
        let before_removal = self.before_removal.take();
        match edit {
            Edit::Add(index, moves) => {
                let tree = &mut self.games.get_mut(*index)?.0;
                let mut line = tree.start.clone();
                moves.iter().try_for_each(|&point| line.play(point)).ok()?;
                tree.add(&line);
            }
            Edit::Remove(index, moves) => {
                let tree = &mut self.games.get_mut(*index)?.0;
                self.before_removal = Some((*index, tree.clone()));
                tree.remove(moves);
            }
            Edit::PutBack => {
                let (index, tree) = before_removal?;
                self.games[index].0 = tree;
            }
            Edit::Rules(index, ruleset) => {
                let tree = &mut self.games.get_mut(*index)?.0;
                *tree = tree.under(*ruleset)?;
            }
        }
        Some(())
    }
}
