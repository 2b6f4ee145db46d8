//! The study board: games with variations, which never change a game that was played.

mod editor;
mod kept;
mod opening;
mod thinking;

pub use editor::Editor;
pub use kept::Studies;
pub use thinking::Thinking;

use super::{Alert, Id, Mode, Notice, State};
use crate::seat::Seat;
use noughts_rules::{ByPlayer, Game, GameTree, Level, MoveError, Node, Point, Ruleset, text::Link};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Study {
    pub id: Id,
    /// How often it has been changed.
    edits: u32,
    /// The game in view.
    pub tree: Arc<GameTree>,
    /// How many moves its main line had when it was opened. Those cannot be removed.
    own_moves: usize,
    /// The line in view, with its cursor at the position shown.
    pub line: Game,
    /// The games of a file that come before and after it, each with its own moves.
    before: Vec<(Arc<GameTree>, usize)>,
    after: Vec<(Arc<GameTree>, usize)>,
    /// How it was before the last removal.
    #[serde(skip)]
    before_removal: Option<(Arc<GameTree>, Game)>,
}

impl Study {
    /// Opens at the end of the first game.
    fn new(id: Id, first: GameTree, others: Vec<GameTree>) -> Self {
        let counted = |tree: GameTree| {
            let moves = tree.root.main_line().count();
            (Arc::new(tree), moves)
        };
        let (line, (tree, own_moves)) = (first.main_line(), counted(first));
        let after = others.into_iter().map(counted).collect();
        Self {
            id,
            edits: 0,
            tree,
            own_moves,
            line,
            before: Vec::new(),
            after,
            before_removal: None,
        }
    }

    pub fn games(&self) -> impl Iterator<Item = &GameTree> {
        let before = self.before.iter().map(|game| &*game.0);
        before.chain([&*self.tree]).chain(self.after.iter().map(|game| &*game.0))
    }

    /// The place of the game in view among [`Self::games`].
    pub fn index(&self) -> usize {
        self.before.len()
    }

    /// The number of moves in all of its games.
    pub fn size(&self) -> usize {
        self.games().map(|tree| tree.root.size()).sum()
    }

    pub fn node(&self) -> Option<&Node> {
        self.tree.root.at(self.line.moves())
    }

    /// How many of these moves are those of the game itself.
    pub fn own_part(&self, moves: &[Point]) -> usize {
        let own = self.tree.root.main_line().take(self.own_moves);
        own.zip(moves).take_while(|(own, played)| own == *played).count()
    }

    pub fn is_in_variation(&self) -> bool {
        self.own_part(self.line.moves()) < self.line.moves().len()
    }

    fn play(&mut self, point: Point) -> Result<(), MoveError> {
        if self.line.history().get(self.line.moves().len()) == Some(&point) {
            self.line.redo();
            return Ok(());
        }
        self.line.play(point)?;
        if self.node().is_none() {
            Arc::make_mut(&mut self.tree).add(&self.line);
        }
        self.line = self.tree.line_through(self.line.moves());
        Ok(())
    }
}

impl State {
    pub fn study(&self) -> Option<&Study> {
        if let Mode::Study(study) = &self.tab.mode { Some(study) } else { None }
    }

    /// Whether the board is one on which nobody is seated: a study, or a set-up.
    pub fn is_on_study_board(&self) -> bool {
        matches!(self.tab.mode, Mode::Study(_) | Mode::Setup(_))
    }

    /// Goes back to after `from` moves of the line in view, and plays `moves` from there.
    pub(super) fn follow(&mut self, from: usize, moves: &[Point]) {
        self.change_study(|study| {
            study.line = study.line.at(from);
            let _ = moves.iter().try_for_each(|&point| study.play(point));
        });
    }

    /// Removes the last move on the board with all that follows, unless it is the game's own.
    pub(super) fn remove_variation(&mut self) {
        if !self.study().is_some_and(Study::is_in_variation) {
            return;
        }
        self.change_study(|study| {
            study.before_removal = Some((study.tree.clone(), study.line.clone()));
            Arc::make_mut(&mut study.tree).remove(study.line.moves());
            study.line.undo();
            study.line = study.tree.line_through(study.line.moves());
        });
        self.notice = Some(Notice::Removed);
    }

    pub(super) fn undo_removal(&mut self) {
        if self.notice == Some(Notice::Removed) {
            self.change_study(|study| {
                if let Some(earlier) = study.before_removal.take() {
                    (study.tree, study.line) = earlier;
                }
            });
        }
    }

    /// For a file that names no rule, or the wrong one, and for a set-up.
    pub(super) fn change_rules(&mut self, ruleset: Ruleset) {
        let Some(study) = self.study() else { return self.set_up_under(ruleset) };
        let Some(tree) = study.tree.under(ruleset) else {
            return self.raise(Alert::IllegalUnderRule);
        };
        self.thinking = Thinking::default();
        self.change_study(|study| {
            (study.line, study.tree) = (tree.line_through(study.line.moves()), Arc::new(tree));
        });
    }

    pub(super) fn study_game(&mut self, index: usize) {
        let Mode::Study(study) = &mut self.tab.mode else { return };
        let mut games = std::mem::take(&mut study.before);
        games.push((study.tree.clone(), study.own_moves));
        games.append(&mut study.after);
        let index = index.min(games.len() - 1);
        study.after = games.split_off(index + 1);
        (study.tree, study.own_moves) = games.remove(index);
        (study.before, study.line) = (games, study.tree.main_line());
        self.thinking = Thinking::default();
        self.board_changed();
    }

    /// Starts a game from the position shown. A person has the side to move.
    pub(super) fn play_from_here(&mut self, level: Option<Level>) {
        let Some(side) = self.study().and(self.turn()) else { return };
        let opponent = level.map_or(Seat::Human, Seat::Computer);
        let seats = ByPlayer::from_fn(|seat| if seat == side { Seat::Human } else { opponent });
        let link = Link {
            game: self.game().clone(),
            levels: ByPlayer::from_fn(|side| seats[side].level()),
        };
        let mut record = self.record_for(&link);
        record.is_copy = true;
        self.continue_from(record, &link.game);
    }

    pub(super) fn play_in_study(&mut self, point: Point) {
        let mut played = Ok(());
        self.change_study(|study| played = study.play(point));
        if let Err(cause) = played {
            self.refuse_move(point, cause);
        }
    }

    /// What the engine has found is dropped only if another position is shown.
    fn change_study(&mut self, change: impl FnOnce(&mut Study)) {
        let Mode::Study(study) = &mut self.tab.mode else { return };
        let (tree, line) = (study.tree.clone(), study.line.clone());
        change(study);
        let (is_edited, has_moved) = (study.tree != tree, study.line != line);
        if is_edited {
            self.keep_edit();
        }
        if has_moved {
            self.board_changed();
        }
    }
}
