//! The set-up screen. Its board is always a possible one: a change that is not is refused.

use super::Screen;
use crate::{
    Change, Destination, Feedback, Library, Notice, Query, Study,
    view::{Glyph, Panel, Step, Tools, View},
    words::say,
};
use noughts_rules::{ByPlayer, Game, GameTree, Notes, Player, Point, Ruleset, Setup};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SetupScreen {
    /// It has marks, and no moves.
    game: Game,
    /// The mark that a tap places.
    tool: Player,
    /// Until it is chosen, the turn follows the number of marks.
    chosen_turn: Option<Player>,
    /// A set-up takes long to enter, so it is stored as a study from the first change on.
    #[serde(default)]
    draft: Option<Study>,
    /// What Undo goes back to, latest last.
    #[serde(default)]
    earlier: Vec<Game>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetupAction {
    ChooseTool(Player),
    ChooseTurn(Player),
    ChangeRules(Ruleset),
    Clear,
}

impl SetupScreen {
    /// Starts from the position shown, if its game can be set up, and else from an empty gomoku board.
    pub fn new(shown: &Game) -> Self {
        let mut shown = shown.clone();
        if shown.position().outcome().is_some() {
            shown.undo();
        }
        let copy = Game::set_up(shown.ruleset(), Setup::of(shown.position())).ok();
        let game = copy.filter(|game| game.ruleset().variant().can_be_set_up());
        let game = game.unwrap_or_else(|| Game::new(Ruleset::GOMOKU));
        let (tool, chosen_turn) = (game.position().to_play(), unusual_turn(&game));
        Self { tool, game, chosen_turn, draft: None, earlier: Vec::new() }
    }

    pub fn apply(&mut self, action: SetupAction, library: &mut Library, feedback: &mut Feedback) {
        let (ruleset, marks) = (self.game.ruleset(), self.game.setup().marks.clone());
        match action {
            SetupAction::ChooseTool(side) => self.tool = side,
            SetupAction::ChooseTurn(side) => {
                self.change(ruleset, marks, Some(side), library, feedback)
            }
            SetupAction::ChangeRules(ruleset) => {
                self.change(ruleset, marks, self.chosen_turn, library, feedback)
            }
            SetupAction::Clear => {
                self.change(ruleset, ByPlayer::default(), None, library, feedback)
            }
        }
    }

    /// For a tab that starts as a copy of another, whose draft it must leave alone.
    pub fn disown(&mut self) {
        self.draft = None;
    }

    fn change(
        &mut self,
        ruleset: Ruleset,
        marks: ByPlayer<Vec<Point>>,
        turn: Option<Player>,
        library: &mut Library,
        feedback: &mut Feedback,
    ) {
        match Game::set_up(ruleset, Setup::new(marks, turn)) {
            Ok(game) => {
                if game != self.game {
                    self.earlier.push(std::mem::replace(&mut self.game, game));
                }
                self.chosen_turn = turn;
                self.replace_draft(library);
                feedback.board_changed();
            }
            Err(cause) => feedback.note(Notice::BadSetup(cause)),
        }
    }

    fn replace_draft(&mut self, library: &mut Library) {
        let old_draft = self.draft.take();
        if !self.game.position().is_empty() {
            let (study, source) = Study::of(&GameTree::of(&self.game, Notes::default()));
            let stamp = library.stamp();
            let draft = Study { id: library.new_id(), stamp, date: Some(stamp), ..study };
            library.merge(Change::Source(source));
            library.store_study(draft.clone());
            self.draft = Some(draft);
        }
        delete(old_draft, library);
    }
}

/// Whose turn it is, if the number of marks would not say so.
fn unusual_turn(game: &Game) -> Option<Player> {
    let Setup { marks, turn } = game.setup();
    Some(*turn).filter(|&turn| turn != Setup::new(marks.clone(), None).turn)
}

fn delete(draft: Option<Study>, library: &mut Library) {
    if let Some(draft) = draft {
        library.merge(Change::StudyDeleted(Box::new(draft)));
    }
}

impl Screen for SetupScreen {
    fn game(&self) -> &Game {
        &self.game
    }

    fn view(&self, library: &Library, _: &Feedback) -> View {
        let mut view = View::new(&self.game, library.settings(), Panel::Setup { tool: self.tool });
        (view.board.takes_moves, view.board.edits_cells) = (true, true);
        view.available.undo = !self.earlier.is_empty();
        (view.status.headline, view.status.remark) = (say!("set-up"), say!("setup-help"));
        view.tools = Tools::Setup;
        view.next_steps = vec![
            Step::new(say!("study"), Glyph::Branch, Destination::Study).leading(),
            Step::new(say!("cancel"), Glyph::Close, Destination::Game),
        ];
        view
    }

    /// Empties a cell that has a mark, and marks one that is empty.
    fn play(&mut self, point: Point, library: &mut Library, feedback: &mut Feedback) {
        let mut marks = self.game.setup().marks.clone();
        match self.game.position().mark(point) {
            Some(side) => marks[side].retain(|&marked| marked != point),
            None => marks[self.tool].push(point),
        }
        self.change(self.game.ruleset(), marks, self.chosen_turn, library, feedback);
        feedback.notice.get_or_insert(Notice::Toggled(point));
    }

    fn undo(&mut self, library: &mut Library, feedback: &mut Feedback) {
        if let Some(game) = self.earlier.pop() {
            (self.chosen_turn, self.game) = (unusual_turn(&game), game);
            self.replace_draft(library);
            feedback.board_changed();
        }
    }

    fn cancel(&mut self, library: &mut Library) {
        delete(self.draft.take(), library);
    }

    fn queries(&self) -> Vec<Query> {
        self.draft.iter().map(|draft| Query::Study(draft.id)).collect()
    }
}
