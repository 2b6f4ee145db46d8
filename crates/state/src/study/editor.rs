//! Setting up a position. The board is always a possible one: a change that is not is refused.

use crate::{Mode, Notice, State};
use noughts_rules::{ByPlayer, Game, Player, Point, Ruleset, Setup};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Editor {
    /// A set-up, with no moves.
    pub game: Game,
    /// The mark that a tap places.
    pub tool: Player,
    /// Until it is chosen, the turn follows the number of marks.
    chosen_turn: Option<Player>,
}

impl State {
    pub fn editor(&self) -> Option<&Editor> {
        if let Mode::Setup(editor) = &self.tab.mode { Some(editor) } else { None }
    }

    /// Starts from the position shown, if its game can be set up, and else from an empty gomoku board.
    pub(crate) fn begin_setup(&mut self) {
        let mut shown = self.game().clone();
        if shown.position().outcome().is_some() {
            shown.undo();
        }
        let copy = Game::set_up(shown.ruleset(), Setup::of(shown.position())).ok();
        let game = copy.filter(|game| game.ruleset().variant().can_be_set_up());
        let game = game.unwrap_or_else(|| Game::new(Ruleset::GOMOKU));
        let tool = game.position().to_play();
        self.enter(Mode::Setup(Editor { game, tool, chosen_turn: None }));
    }

    /// Empties a cell that has a mark, and marks one that is empty.
    pub(crate) fn toggle_mark(&mut self, point: Point) {
        self.edit(|editor, marks| match editor.game.position().mark(point) {
            Some(side) => marks[side].retain(|&marked| marked != point),
            None => marks[editor.tool].push(point),
        });
        self.notice.get_or_insert(Notice::Toggled(point));
    }

    pub(crate) fn choose_tool(&mut self, side: Player) {
        if let Mode::Setup(editor) = &mut self.tab.mode {
            editor.tool = side;
        }
    }

    pub(crate) fn choose_turn(&mut self, side: Player) {
        self.edit(|editor, _| editor.chosen_turn = Some(side));
    }

    pub(crate) fn clear_setup(&mut self) {
        self.edit(|editor, marks| (editor.chosen_turn, *marks) = (None, ByPlayer::default()));
    }

    pub(super) fn set_up_under(&mut self, ruleset: Ruleset) {
        self.edit(|editor, _| editor.game = Game::new(ruleset));
    }

    fn edit(&mut self, change: impl FnOnce(&mut Editor, &mut ByPlayer<Vec<Point>>)) {
        let Some(mut editor) = self.editor().cloned() else { return };
        let mut marks = editor.game.setup().marks.clone();
        change(&mut editor, &mut marks);
        match Game::set_up(editor.game.ruleset(), Setup::new(marks, editor.chosen_turn)) {
            Ok(game) => {
                self.tab.mode = Mode::Setup(Editor { game, ..editor });
                self.board_changed();
            }
            Err(cause) => self.notice = Some(Notice::BadSetup(cause)),
        }
    }
}
