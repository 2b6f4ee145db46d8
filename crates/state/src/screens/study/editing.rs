//! Making edits at the position shown, and taking them back.

use super::{StudyScreen, Thinking, edits};
use crate::{
    Change, Library,
    library::{Edit, EditKind},
};
use noughts_rules::{MoveError, Point};

impl StudyScreen {
    /// Plays a move, and keeps it as a variation if it is new.
    pub(super) fn add_move(
        &mut self,
        point: Point,
        library: &mut Library,
    ) -> Result<(), MoveError> {
        let line = &mut self.study.line;
        if line.history().get(line.moves().len()) == Some(&point) {
            line.redo();
            return Ok(());
        }
        let mut next = line.clone();
        next.play(point)?;
        if self.tree().is_some_and(|tree| tree.root.at(next.moves()).is_some()) {
            self.show(next.moves());
        } else {
            self.edit(EditKind::Add(point), library);
        }
        Ok(())
    }

    /// Makes an edit at the position shown, and stores it. `None` if it does not fit.
    pub(super) fn edit(&mut self, kind: EditKind, library: &mut Library) -> Option<()> {
        let (board, mut moves) = (self.study.line.ruleset(), self.study.line.moves().to_vec());
        let edit = Edit { game: self.study.index, at: moves.clone(), kind };
        let tree = &mut self.opened.as_mut()?.tree;
        let removed = tree
            .root
            .at(&moves)
            .filter(|_| edit.kind == EditKind::Remove)
            .map(|node| 1 + node.size());
        edits::apply(&edit, tree)?;
        match edit.kind {
            EditKind::Add(point) => {
                moves.push(point);
                self.study.size += 1;
            }
            EditKind::Remove => {
                moves.pop();
                self.study.size = self.study.size.saturating_sub(removed.unwrap_or(0));
            }
            EditKind::Transform(symmetry) => {
                moves = moves.iter().filter_map(|&point| board.image(point, symmetry)).collect();
                self.thinking = Thinking::default();
            }
            EditKind::Rules(_) => self.thinking = Thinking::default(),
            _ => {}
        }
        // A note or a name leaves the rest of the line in view as it is.
        if !matches!(edit.kind, EditKind::Annotate(_) | EditKind::Name(_)) {
            self.show(&moves);
        }
        self.keep_source(library);
        self.study.edits.push(edit);
        self.store(library);
        Some(())
    }

    /// Takes the latest edit back, and shows the position that it was made at.
    pub(super) fn take_back(&mut self, library: &mut Library) -> Option<()> {
        let Edit { game, at, .. } = (*self.study.standing_edits().last()?).clone();
        let size_before =
            if game == self.study.index { self.tree()? } else { self.turn_to(game)? }.root.size();
        self.keep_source(library);
        self.study.edits.push(Edit { game, at: Vec::new(), kind: EditKind::Undo });
        let size = self.turn_to(game)?.root.size();
        self.study.size = (self.study.size + size).saturating_sub(size_before);
        self.show(&at);
        self.store(library);
        Some(())
    }

    /// If another tab has deleted the study, an edit starts it again.
    fn keep_source(&self, library: &mut Library) {
        if let Some(source) = self.source().filter(|_| !library.studies().holds(&self.study)) {
            library.merge(Change::Source(source.clone()));
        }
    }
}
