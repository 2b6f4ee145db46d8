//! The study screen: games with variations, which never change a game that was played.

mod editing;
mod edits;
mod loading;
mod move_list;
mod thinking;
mod view;

pub(crate) use loading::GameToStudy;
pub use move_list::ListedMove;
pub use view::{Candidate, StudyPanel};

use super::Screen;
use crate::{
    Alert, Feedback, Library, Notice, Query, Source, Study, library::EditKind, view::View,
    words::Text,
};
use noughts_protocol::{Answer, PackedGame, Question};
use noughts_rules::{Game, GameTree, Notes, Point, Ruleset, notes::LabelKind};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use thinking::Thinking;

/// Only the study and what is being typed are saved with the tab. [`Self::resume`] builds the rest again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct StudyScreen {
    study: Study,
    /// Each becomes one edit when its dialog closes, and not one for each key.
    typed_comment: Option<String>,
    typed_name: Option<String>,
    #[serde(skip)]
    opened: Option<Opened>,
    /// The games that can be turned to, by index. They are listed once, and not after every tap.
    #[serde(skip)]
    titles: Arc<[(usize, Text)]>,
    #[serde(skip)]
    thinking: Thinking,
    /// While it is set, a tap puts a label on the board in place of a move.
    #[serde(skip)]
    labelling: Option<LabelKind>,
    /// The move list shows every alternative after this many moves.
    #[serde(skip)]
    unfolded: Option<usize>,
}

#[derive(Clone, Debug)]
struct Opened {
    source: Source,
    /// As they are in the source, with no edits.
    games: Arc<[PackedGame]>,
    /// The game in view, with its edits.
    tree: GameTree,
}

#[derive(Clone, Debug, PartialEq)]
pub enum StudyAction {
    /// Goes back to after this many moves of the line in view, and plays these from there.
    Follow(usize, Vec<Point>),
    /// Lists every alternative to the move after this many.
    Unfold(usize),
    /// Removes the last move on the board with all that follows, unless it is the game's own.
    RemoveVariation,
    MakeMainLine,
    TypeComment(String),
    TypeName(String),
    /// Starts or stops putting labels on the board.
    Label(Option<LabelKind>),
    /// By one of the symmetries of `Ruleset::image`.
    Transform(u8),
    /// For a file that names no rule, or the wrong one.
    ChangeRules(Ruleset),
    ThinkLonger(bool),
    /// Turns to another game of the same file.
    ShowGame(usize),
}

impl StudyAction {
    /// Whether its result is on the board, which a dialog would hide.
    pub(crate) fn closes_the_dialog(&self) -> bool {
        matches!(
            self,
            Self::RemoveVariation | Self::MakeMainLine | Self::Label(_) | Self::Transform(_)
        )
    }
}

impl StudyScreen {
    /// A study whose games have yet to be read from its source.
    pub fn unloaded(study: Study) -> Self {
        Self {
            study,
            typed_comment: None,
            typed_name: None,
            opened: None,
            titles: Arc::default(),
            thinking: Thinking::default(),
            labelling: None,
            unfolded: None,
        }
    }

    pub fn apply(&mut self, action: StudyAction, library: &mut Library, feedback: &mut Feedback) {
        let before = self.study.line.clone();
        match action {
            StudyAction::Follow(from, moves) => {
                self.study.line = before.at(from);
                let _ = moves.iter().try_for_each(|&point| self.add_move(point, library));
            }
            StudyAction::Unfold(from) => self.unfolded = Some(from),
            StudyAction::RemoveVariation if self.is_in_variation() => {
                self.edit(EditKind::Remove, library);
                self.moved_from(&before, feedback);
                feedback.notice = Some(Notice::Removed);
                return;
            }
            StudyAction::MakeMainLine if self.is_in_variation() => {
                _ = self.edit(EditKind::MakeMainLine, library)
            }
            StudyAction::RemoveVariation | StudyAction::MakeMainLine => {}
            StudyAction::TypeComment(text) => self.typed_comment = Some(text),
            StudyAction::TypeName(text) => self.typed_name = Some(text),
            StudyAction::Label(kind) => (self.labelling, feedback.notice) = (kind, None),
            StudyAction::Transform(symmetry) => {
                _ = self.edit(EditKind::Transform(symmetry), library)
            }
            StudyAction::ChangeRules(ruleset) if ruleset == before.ruleset() => {}
            StudyAction::ChangeRules(ruleset) => {
                if self.edit(EditKind::Rules(ruleset), library).is_none() {
                    feedback.raise(Alert::IllegalUnderRule);
                }
            }
            StudyAction::ThinkLonger(on) => self.thinking.is_deepening = on,
            StudyAction::ShowGame(index) => {
                let main_line =
                    self.turn_to(index).map(|tree| tree.root.main_line().collect::<Vec<_>>());
                main_line.iter().for_each(|moves| self.show(moves));
            }
        }
        self.moved_from(&before, feedback);
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    pub fn source(&self) -> Option<&Source> {
        self.opened.as_ref().map(|opened| &opened.source)
    }

    /// Every game with its edits, for saving to a file.
    pub fn games(&self) -> Vec<PackedGame> {
        self.opened
            .iter()
            .flat_map(|opened| edits::edited_games(&self.study, &opened.games))
            .collect()
    }

    /// Stores the position shown, for the study to open at. One that was deleted stays so.
    pub fn leave(mut self, library: &mut Library) {
        self.finish_typing(library);
        if library.studies().holds(&self.study) {
            self.store(library);
        }
    }

    /// Makes edits of whatever has been typed.
    pub fn finish_typing(&mut self, library: &mut Library) {
        let mut notes = self.notes();
        if let Some(comment) = self.typed_comment.take().filter(|typed| *typed != notes.comment()) {
            notes.set_comment(&comment);
            self.edit(EditKind::Annotate(notes), library);
        }
        if let Some(name) = self.typed_name.take().filter(|typed| typed.trim() != self.study.name) {
            self.edit(EditKind::Name(name.trim().into()), library);
        }
    }

    fn tree(&self) -> Option<&GameTree> {
        self.opened.as_ref().map(|opened| &opened.tree)
    }

    /// Those of the position shown.
    fn notes(&self) -> Notes {
        let node = self.tree().and_then(|tree| tree.root.at(self.study.line.moves()));
        node.map(|node| node.notes.clone()).unwrap_or_default()
    }

    fn is_in_variation(&self) -> bool {
        let moves = self.study.line.moves();
        self.tree().is_some_and(|tree| tree.own_part(moves) < moves.len())
    }

    fn open(&mut self, opened: Opened) {
        self.titles = view::titles(&opened.games, self.study.index);
        self.opened = Some(opened);
    }

    /// Reads one of the games afresh, with the edits that stand.
    fn turn_to(&mut self, index: usize) -> Option<&GameTree> {
        let Opened { source, games, .. } = self.opened.as_ref()?;
        let tree = edits::edited_game(&self.study, games, index)?;
        let opened = Opened { source: source.clone(), games: games.clone(), tree };
        (self.study.index, self.thinking, self.unfolded) = (index, Thinking::default(), None);
        self.open(opened);
        self.tree()
    }

    /// Shows the position after `moves`, with the main line from there on.
    fn show(&mut self, moves: &[Point]) {
        if let Some(Opened { tree, .. }) = &self.opened {
            (self.study.line, self.study.names) =
                (tree.line_through(moves), tree.root.notes.players());
        }
    }

    fn store(&mut self, library: &mut Library) {
        self.study.name = edits::name_of(&self.study);
        self.study.stamp = library.stamp();
        self.study.date = Some(self.study.stamp);
        self.study.id = library.store_study(self.study.clone());
    }

    /// What the engine has found is dropped only if another position is shown.
    fn moved_from(&mut self, before: &Game, feedback: &mut Feedback) {
        if self.study.line != *before {
            self.thinking.leave_position();
            feedback.board_changed();
        }
    }
}

impl Screen for StudyScreen {
    fn game(&self) -> &Game {
        &self.study.line
    }

    fn view(&self, library: &Library, _: &Feedback) -> View {
        view::of(self, library)
    }

    fn play(&mut self, point: Point, library: &mut Library, feedback: &mut Feedback) {
        let before = self.game().clone();
        if let Some(kind) = self.labelling {
            let mut notes = self.notes();
            notes.toggle_label(point, kind, before.ruleset());
            self.edit(EditKind::Annotate(notes), library);
            return feedback.board_changed();
        }
        let point = before.position().target(point);
        feedback.tried(point, self.add_move(point, library));
        self.moved_from(&before, feedback);
    }

    fn undo(&mut self, library: &mut Library, feedback: &mut Feedback) {
        self.take_back(library);
        feedback.board_changed();
    }

    fn step(&mut self, moves: usize, feedback: &mut Feedback) {
        let before = self.game().clone();
        self.study.line = before.at(moves);
        self.moved_from(&before, feedback);
    }

    fn queries(&self) -> Vec<Query> {
        vec![Query::Study(self.study.id)]
    }

    fn question(&self, _seed: u64) -> Option<Question> {
        self.thinking.question(self.game())
    }

    fn receive(&mut self, question: &Question, answer: Answer, _: &mut Library, _: &mut Feedback) {
        match (question, answer) {
            (Question::Judge(game), Answer::Judgement(judgement)) => {
                self.thinking.note(game.moves(), judgement)
            }
            (Question::Candidates(game, _), Answer::Candidates(found)) => {
                self.thinking.take_candidates(game.moves(), found)
            }
            _ => {}
        }
        self.thinking.settle(&self.study.line);
    }
}
